export const password = 'correct horse'
export const adminEmail = 'admin@test.example'

/** Talks to a server as an outside program would. */
export function apiAt(url, token?) {
  /** The envelope, with the HTTP status added. */
  async function attempt(name, input = {}, headers = {}) {
    const isForm = input instanceof FormData
    const response = await fetch(`${url}/api/${name}`, {
      method: 'POST',
      headers: {
        ...(!isForm && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: isForm || typeof input === 'string' ? input : JSON.stringify(input),
    })
    if (response.headers.has('content-disposition')) {
      return {
        status: response.status,
        success: true,
        result: Buffer.from(await response.arrayBuffer()),
        headers: response.headers,
      }
    }
    return { status: response.status, ...(await response.json()) }
  }

  /** The result of a call that must succeed. */
  async function call(name, input = {}, headers = {}) {
    const answer = await attempt(name, input, headers)
    if (!answer.success) throw new Error(`${name} answered ${answer.status} ${answer.code}: ${answer.message}`)
    return answer.result
  }

  async function get(path) {
    const response = await fetch(`${url}/api/${path}`)
    return { status: response.status, ...(await response.json()) }
  }

  async function signIn(email, typed = password) {
    const session = await call('user/isValidUserWithPassword', { email, password: typed })
    return { ...apiAt(url, session.accessToken), id: session.userId, email, session }
  }

  return { url, token, attempt, call, get, signIn }
}

export const everyDayOpen = [[], [], [], [], [], [], []]

// Numbers of one length keep the names in the order of their making, whichever files ran before.
let schoolsMade = 100

/** A school with a principal, a teacher, the teacher's class 5-A of three pupils, and a class 6-A of one. */
export async function addSchool(admin, details = {}) {
  const number = ++schoolsMade
  const state = await admin.call('state/addEditState', { name: 'Maharashtra' })
  const district = await admin.call('district/addEditDistrict', { name: 'Satara', stateId: state.id })
  const school = await admin.call('school/addEditSchool', {
    name: `School ${number}`,
    districtId: district.id,
    ...details,
  })
  const schoolId = school.id
  async function addUser(role, name, more = {}) {
    const email = `${name.toLowerCase().replace(' ', '.')}.${number}@test.example`
    await admin.call('user/addEditUser', { name, email, password, role, schoolIds: [schoolId], ...more })
    return admin.signIn(email)
  }
  const [principal, teacher] = await Promise.all([addUser('Principal', 'Prema Rao'), addUser('Teacher', 'Tara Naik')])
  const class5 = await admin.call('class/addEditClass', {
    schoolId,
    standard: '5',
    division: 'A',
    classTeacherId: teacher.id,
  })
  const class6 = await admin.call('class/addEditClass', { schoolId, standard: '6', division: 'A' })
  const [year] = (await admin.call('sync/pull', { schoolId })).records.academicYear
  const admit = (name, classId = class5.id, more = {}) =>
    admin.call('student/addEditStudent', {
      schoolId,
      classId,
      name,
      enrolledOn: year.startsOn,
      alreadyOnRoll: true,
      ...more,
    })
  const [asha, bala, chitra] = [await admit('Asha Pawar'), await admit('Bala Shinde'), await admit('चित्रा पाटील')]
  const dev = await admit('Dev Kamble', class6.id, { mobile: '9000000001' })

  /** The marks of a day, by pupil's name. */
  async function marksOn(date, classId = class5.id) {
    const { students } = await admin.call('attendance/fetchStudentToMarkAttendance', { classId, date })
    return Object.fromEntries(students.map(({ name, status }) => [name, status]))
  }

  return {
    school,
    schoolId,
    district,
    year,
    principal,
    teacher,
    class5,
    class6,
    asha,
    bala,
    chitra,
    dev,
    addUser,
    admit,
    marksOn,
  }
}
