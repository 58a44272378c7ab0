// The floor: bare node:http running the least SQL that could do each job, as durably, on a copy of the same data.
import { createServer } from 'node:http'
import { DatabaseSync } from '@photostructure/sqlite'

const db = new DatabaseSync(`${process.argv[process.argv.indexOf('--data') + 1]}/records.sqlite`)
db.exec('pragma journal_mode = wal; pragma synchronous = full')
// Statements do not keep their database from being collected, so something else must.
process.on('exit', () => db.close())

const save = db.prepare('update register set marks = ? where classId = ? and date = ?')
const marksOf = db.prepare('select marks from register where classId = ? and date = ?')
const roster = db.prepare(
  'select studentId, name from enrolment join student on student.id = studentId where classId = ? order by rollNumber',
)
const fields = db
  .prepare('select * from student')
  .columns()
  .map(({ name }) => `'${name}', ${name}`)
const pupils = db.prepare(`select json_group_array(json_object(${fields})) items
  from (select * from student where schoolId = ? and searchKey like ? order by name limit ?)`)
const count = db.prepare('select count(*) total from student where schoolId = ? and searchKey like ?')
const names = db.prepare('select id, name from student where schoolId = ? order by name')
const registers = db.prepare('select marks from register where schoolId = ? and date between ? and ?')

const calls = {
  checkInStudentByTeacher({ classId, date, marks }) {
    const codes = Object.fromEntries(marks.map(({ studentId, status }) => [studentId, status[0].toUpperCase()]))
    return save.run(JSON.stringify(codes), classId, date)
  },
  fetchStudentToMarkAttendance({ classId, date }) {
    const marks = JSON.parse(marksOf.get(classId, date).marks)
    return roster.all(classId).map((pupil) => ({ ...pupil, status: marks[pupil.studentId] }))
  },
  fetchAllStudents({ schoolId, search, pageSize = 50 }) {
    const pattern = search ? `% ${search.replaceAll('a', '')}%` : '%'
    return `{"items":${pupils.get(schoolId, pattern, pageSize).items},"total":${count.get(schoolId, pattern).total}}`
  },
  generateAttendanceReport({ schoolId, from, to }) {
    const rows = new Map(names.all(schoolId).map((pupil) => [pupil.id, { ...pupil, attended: 0, marked: 0 }]))
    for (const register of registers.all(schoolId, from, to)) {
      const marks = JSON.parse(register.marks)
      for (const id in marks) {
        const row = rows.get(id)
        row.marked++
        if (marks[id] !== 'A') row.attended++
      }
    }
    return [...rows.values()]
  },
}

const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
  let body = ''
  request.on('data', (chunk) => (body += chunk))
  request.on('end', () => {
    const result = calls[request.url.split('/').at(-1)](JSON.parse(body))
    response.end(typeof result === 'string' ? result : JSON.stringify(result))
  })
}).listen(0, '127.0.0.1', () => console.log(`Listening on http://127.0.0.1:${server.address().port}`))
