import pg from 'pg'
import { startOfLastMonth } from '@shared/rules/days'
import { findPostgres } from '../scripts/programs.mjs'
import { startPostgres } from '../tests/support/postgres-cluster'
import { serve } from '../tests/support/served'
import { registerFor, seed, today } from './seed'
import { median, post, together } from './timing'

async function addEmptySchools(connectionString, count) {
  const client = new pg.Client({ connectionString })
  await client.connect()
  await client.query(`
    insert into school select (json_populate_record(model::school, json_build_object('id', gen_random_uuid(), 'name', 'Copy ' || n))).*
    from generate_series(1, ${count}) n, (select * from school limit 1) model;
    analyze school`)
  await client.end()
}

async function measure() {
  const cluster = await startPostgres({ durable: true })
  try {
    const databaseUrl = `${cluster.url}/postgres`
    const { dataDir, schools, officer, admin } = await seed({
      schools: 500,
      classes: 5,
      days: 1,
      copiedDays: 99,
      databaseUrl,
    })
    const { url, close } = await serve({ dataDir, env: {}, args: ['--database-url', databaseUrl] })
    const rooms = schools.flatMap((school) => school.rooms)
    const save = (at) =>
      post(url, rooms[at].teacher.token, 'attendance/checkInStudentByTeacher', registerFor(rooms[at], today, at))
    const monthlyReturn = { paper: 'return', month: startOfLastMonth(today) }
    const everyPupil = (input) => post(url, admin.token, 'student/fetchAllStudents', input)
    const figures = {
      pupils: Math.max(
        await median(3, () => everyPupil({ page: 3 })),
        await median(3, () => everyPupil({ search: 'patil' })),
      ),
      morning: (await together(30, rooms.length, save)) / 1000,
      dashboard: await median(5, () => post(url, officer.token, 'attendance/fetchSchoolsOverview', {})),
      monthlyReturn:
        (await median(1, () => post(url, officer.token, 'report/generateDistrictReport', monthlyReturn))) / 1000,
    }
    await addEmptySchools(databaseUrl, 9500)
    const list = (name, input) => median(3, () => post(url, admin.token, name, input))
    const schoolLists = Math.max(
      await list('school/fetchAllSchool', { page: 150 }),
      await list('school/fetchAllSchool', { search: 'school 94' }),
      await list('user/fetchAllUser', {}),
      await list('activationKey/fetchOverview', {}),
      await list('user/getUserData', {}),
    )
    await close()
    return { ...figures, schoolLists }
  } finally {
    cluster.stop()
  }
}

export async function benchDistrict() {
  const figures = findPostgres() && (await measure())
  return [
    { work: 'district: page or search 100,000 pupils', unit: 'ms', value: figures?.pupils, target: 300 },
    { work: 'district: page or search 10,000 schools', unit: 'ms', value: figures?.schoolLists, target: 300 },
    { work: "district: the officer's dashboard", unit: 'ms', value: figures?.dashboard, target: 300 },
    { work: 'district: the monthly return', unit: 's', value: figures?.monthlyReturn, target: 3 },
    { work: "district: a morning's 2,500 registers", unit: 's', value: figures?.morning, target: 30 },
  ]
}
