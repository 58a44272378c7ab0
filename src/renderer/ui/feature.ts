import type { ComponentType } from 'react'
import type { Menu, Role } from '@shared/access'
import type { Day } from '@shared/rules/days'
import type { Description } from '../data/waiting-work'

/** The places where one feature shows something on another's screen, and the props it is given there. */
export interface Slots {
  /** Beside the user's name. */
  header: object
  /** Items of the user's menu. */
  userMenu: object
  /** Above every screen: warnings and dialogs. */
  banner: object
  /** Over every screen, signed in or not. */
  everywhere: object
  dashboard: object
  /** Above a screen of the chosen school's records. */
  school: object
  /** Beneath the steps of carrying work by pen drive. */
  penDrive: object
  /** Below a register that has absentees saved. `saves` counts how often it has been saved since it was opened. */
  register: { date: Day; classIds: readonly string[]; absentIds: readonly string[]; saves: number }
  /** Tabs of a class's page. */
  class: { classId: string }
  /** Sections of a pupil's page. */
  pupil: { studentId: string }
}

type Load<Props> = () => Promise<ComponentType<Props>>

export interface Screen {
  readonly path: string
  readonly load: Load<object>
  readonly roles?: readonly Role[]
  /** As in a contract: it is for a managing officer too. */
  readonly managers?: Menu
  /** Lists the screen in the row of tabs of its sidebar item. */
  readonly tab?: string
  readonly order?: number
  /** The screen shows the chosen school's records, and waits for them. */
  readonly needsSchool?: boolean
  /** All that it does is change them, so at a district its controls are off for a school that keeps its own. */
  readonly onlyChanges?: boolean
  /** Opened every morning with children waiting, so it is loaded ahead of need, and opens at the first look. */
  readonly daily?: boolean
  /** Shown with no shell and no sign-in. */
  readonly open?: boolean
}

export type Panel = {
  [Slot in keyof Slots]: {
    readonly slot: Slot
    readonly load: Load<Slots[Slot]>
    readonly order: number
    readonly title?: string
    readonly roles?: readonly Role[]
    readonly menus?: readonly Menu[]
    readonly managers?: Menu
    readonly needsSchool?: boolean
    /** It reads only a teacher's own classes and day, so it need not wait for the rest of the school. */
    readonly atFirstLook?: boolean
  }
}[keyof Slots]

/** What `features/<area>/feature.ts` exports. It is in the first download, so it imports only a teacher's first screens. */
export interface Feature {
  readonly screens?: readonly Screen[]
  readonly panels?: readonly Panel[]
  readonly describeWork?: () => Promise<readonly Description[]>
}
