import { deleteDistrict, fetchAllDistricts, fetchDistricts, fetchDistrictWithId } from '@shared/api/district'
import { deletePlace, fetchAllPlaces, fetchPlacePath } from '@shared/api/place'
import { deleteState, fetchAllStates, fetchStates, fetchStateWithId } from '@shared/api/state'
import type { ListInput } from '@shared/fields'
import type { Place } from '@shared/records/school'
import { handle } from '../../calls/handlers'
import type { Records } from '../../calls/records'
import { refuseIfUsed } from '../../calls/references'
import { containsText, fetchPage } from '../../db/paging'
import { getPlace } from '../../school/new-school'

function pageOfPlaces(records: Records, list: ListInput, kind: Place['kind'], parentId?: string) {
  const places = records
    .select('place')
    .selectAll()
    .where(containsText('name', list.search ?? ''))
  const chosen = parentId ? places.where('parentId', '=', parentId) : places.where('kind', '=', kind)
  return fetchPage(chosen, list, { sorts: { name: 'name', code: 'code' }, tieBreak: 'id' })
}

const asDistrict = (place: Place) => ({ ...place, stateId: place.parentId! })

handle(fetchAllPlaces, ({ parentId, ...list }, { records }) => pageOfPlaces(records, list, 'state', parentId))
handle([fetchAllStates, fetchStates], (list, { records }) => pageOfPlaces(records, list, 'state'))
handle(fetchStateWithId, ({ id }, { records }) => getPlace(records, id, 'state'))
handle(fetchDistrictWithId, async ({ id }, { records }) => asDistrict(await getPlace(records, id, 'district')))

handle([fetchAllDistricts, fetchDistricts], async ({ stateId, ...list }, { records }) => {
  if (stateId) await getPlace(records, stateId, 'state')
  const { items, total } = await pageOfPlaces(records, list, 'district', stateId)
  return { items: items.map(asDistrict), total }
})

handle(fetchPlacePath, async ({ id }, { records }) => {
  const path = [await records.get('place', id)]
  while (path[0]!.parentId) path.unshift(await records.get('place', path[0]!.parentId))
  return path
})

handle([deletePlace, deleteState, deleteDistrict], async ({ id }, { records, db }) => {
  const place = await records.get('place', id)
  for (const column of [`${place.kind}Id`, 'parentId', 'placeId']) await refuseIfUsed(db, column, id)
  await records.remove('place', place)
  return null
})
