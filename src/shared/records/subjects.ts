import { msg } from '../text/message'
import { idOf, open, shippedName } from './field'
import { ofSchool, record, type RowOf } from './kind'
import { standard } from './schools'

export const subject = record(
  'subject',
  {
    schoolId: open(idOf('school').nullable()),
    standard: open(standard, msg('Standard')),
    name: open(shippedName, msg('Name')),
  },
  {
    label: msg('Subject'),
    owner: { ...ofSchool, published: true },
    keptOffline: 'all',
    title: ['name'],
    partOfSetUp: true,
  },
)
export type Subject = RowOf<typeof subject>
