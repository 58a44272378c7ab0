import * as z from 'zod'
import { superAdmins } from '../access'
import { addEdit, name } from '../fields'
import { place } from '../records/school'
import { command } from './contract'

export const addEditState = command('state/addEditState', {
  summary: 'Adds or renames a state. Adding a name that is taken returns the existing state',
  roles: superAdmins,
  input: z.object({ ...addEdit('place'), name: name.optional() }),
  output: place,
})
