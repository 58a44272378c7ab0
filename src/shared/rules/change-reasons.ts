import { msg, type Translate } from '../text/message'

/** Why the program itself changed a record. They are stored in the audit trail, beside the reasons that people type. */
export const ownReasons = {
  accountDeleted: msg('Account deleted'),
  familyErased: msg('Family details erased'),
  serversClock: msg("The server's clock was wrong"),
  computersClock: msg('Clock was wrong'),
  takenBack: msg('Taken back from the district'),
  movedOut: msg('The school now keeps its own records'),
}

export const reasonIn = (translate: Translate, reason: string): string =>
  Object.values<string>(ownReasons).includes(reason) ? translate(reason) : reason
