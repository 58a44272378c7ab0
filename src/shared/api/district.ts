import * as z from 'zod'
import { superAdmins } from '../access'
import { addEdit, id, name, ref } from '../fields'
import { place } from '../records/school'
import { command } from './contract'

export const district = place.extend({ stateId: id })

export const addEditDistrict = command('district/addEditDistrict', {
  summary: 'Adds or renames a district. Adding a name that is taken in the state returns the existing district',
  roles: superAdmins,
  input: z.object({ ...addEdit('place'), name: name.optional(), stateId: ref('place').optional() }),
  output: district,
})
