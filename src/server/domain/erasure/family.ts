import { entities, kindOf, referenceOf } from '@shared/records/all'
import { isPersonal } from '@shared/records/field'
import { fieldsWhere } from '@shared/records/kind'
import { contactFields, type Student } from '@shared/records/pupils'
import type { Day } from '@shared/rules/days'
import { ownReasons } from '@shared/rules/change-reasons'
import { Records } from '../../store/records'
import { rowsNaming } from '../../store/references'
import type { Fields } from '../../store/tables'

const reason = ownReasons.familyErased

const aboutPupils = entities.filter((entity) => {
  const { about } = kindOf(entity)
  return about && referenceOf(entity, about) === 'student'
})

/** A frozen copy of a pupil's fields, such as a certificate's lines, keeps the others and says that some were taken out. */
function withoutFamily(copy: Fields, fields: readonly string[], erasedOn: Day): Fields {
  const blanks = fields.filter((field) => copy[field]).map((field) => [field, ''])
  return blanks.length === 0 ? copy : { ...copy, ...Object.fromEntries(blanks), erasedOn }
}

/** Erases some of a pupil's `family` fields, and their copies. Those of other records go with the contact details. */
export async function eraseFamily(
  records: Records,
  pupil: Student,
  today: Day,
  fields: readonly string[],
): Promise<void> {
  const takesContact = contactFields.every((field) => fields.includes(field))
  // An offer is a locked copy of them all.
  for (const offer of await rowsNaming(records, 'transferOffer', 'studentId', pupil.id))
    await records.remove('transferOffer', offer, { reason })
  for (const entity of aboutPupils) {
    const kind = kindOf(entity)
    const typed = fieldsWhere(kind, (field) => isPersonal(field) && !field.derived)
    const copies = fieldsWhere(kind, (field) => isPersonal(field) && field.derived === true)
    for (const row of await rowsNaming(records, entity, kind.about!, pupil.id)) {
      const cut = copies.map((field) => [field, withoutFamily((row as Fields)[field] as Fields, fields, today)])
      await records.update(entity, row, Object.fromEntries(cut), { reason })
      if (takesContact && typed.length > 0) await records.erase(entity, row, typed, { reason })
    }
  }
  await records.erase('student', pupil, fields, { reason })
}
