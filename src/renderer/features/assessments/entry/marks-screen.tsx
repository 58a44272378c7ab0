import { Button, Group, Select } from '@mantine/core'
import { useMediaQuery } from '@mantine/hooks'
import { useState } from 'react'
import { Link, Navigate } from 'react-router-dom'
import { everyone } from '@shared/access'
import { saveMarks } from '@shared/api/assessments/scores'
import { fetchAllStudentByQuizId } from '@shared/api/quizzes/quizzes'
import { useMayChange } from '../../../data/kept-at-school'
import { useMay } from '../../../data/profile'
import { t } from '../../../i18n/translate'
import { ActionMenu, DialogButton } from '../../../ui/dialogs/actions'
import { useUrlState } from '../../../ui/lists/url-state'
import { Empty } from '../../../ui/notices'
import { Page } from '../../../ui/pages/page'
import { addressOf, shownName, useChosenBooks } from '../choices'
import { AssessmentForm } from './assessment-form'
import { AssessmentList } from './assessment-list'
import { FromQuiz } from './from-quiz'
import { MarksGrid } from './grid'
import { ManageAssessments } from './manage-assessments'
import { sheetOf, subjectNamesOf } from './sheet'
import { SubjectsForm } from './subjects-form'

export function MarksScreen() {
  const [params, change] = useUrlState()
  const { books, term, year, assessments, obstacle, choices } = useChosenBooks({ mayJoin: true })
  // Not a `DialogButton`: the button moves when a phone is turned, and its dialog would close.
  const [adding, setAdding] = useState(false)
  const isPhone = useMediaQuery('(max-width: 37.49em), (pointer: coarse)', false, { getInitialValueInEffect: false })
  const [mayEnter, hasQuizzes] = [useMayChange(saveMarks), useMay(fetchAllStudentByQuizId)]
  const hasReports = useMay({ roles: everyone, menus: ['Report'] })
  const names = subjectNamesOf(books)
  const subjectName = names.find((name) => name === params.subject) ?? names[0] ?? ''
  const sheet = sheetOf(books, subjectName, term)
  const taught = books.flatMap((book) =>
    book.subjects.filter(({ name }) => name === subjectName).map((subject) => ({ book, subject })),
  )
  const [book] = books
  const isJoint = books.length > 1
  const subjectsForm = (close: () => void) => <SubjectsForm book={book!} assessments={assessments} onClose={close} />
  const fromQuiz = (close: () => void) => <FromQuiz book={book!} {...{ term, assessments }} onClose={close} />
  const about = { subject: subjectName, subjectId: taught[0]?.subject.id ?? '' }
  const goTo =
    (path: string, more = {}) =>
    () => <Navigate to={addressOf(path, book!, term, { ...about, ...more })} />

  const actions = [
    {
      label: t('Change or remove assessments'),
      opens: (close: () => void) =>
        taught.length > 0 && <ManageAssessments {...{ taught, assessments }} onClose={close} />,
    },
    { label: t('Choose the subjects'), opens: subjectsForm, hidden: isJoint },
    { label: t('Marks from a quiz'), opens: fromQuiz, hidden: isJoint || !hasQuizzes },
    { label: t('Import marks'), opens: goTo('/class-management/marks/import'), hidden: isJoint },
    { label: t('Blank marks sheet'), opens: goTo('/report/marks', { paper: 'blank' }), hidden: isJoint || !hasReports },
  ]
  const mayManage = mayEnter && taught.length > 0
  // A phone has room above the assessments only for choosing which.
  const buttons = (
    <>
      <Button component={Link} to={`/class-management/marks/to-enter?year=${year.id}`} variant="default">
        {t('Still to enter')}
      </Button>
      {mayManage && (
        <Button variant="light" onClick={() => setAdding(true)}>
          {t('Add an assessment')}
        </Button>
      )}
    </>
  )
  return (
    <Page
      title={t('Marks')}
      actions={
        <>
          {!isPhone && buttons}
          {mayManage && <ActionMenu name={shownName(subjectName)} actions={actions} />}
        </>
      }
    >
      {choices(
        names.length > 0 && (
          <Select
            aria-label={t('Subject')}
            flex="1 1 16rem"
            maw={260}
            allowDeselect={false}
            maxDropdownHeight={400}
            data={names.map((name) => ({ value: name, label: shownName(name) }))}
            value={subjectName}
            onChange={(name) => change({ subject: name })}
          />
        ),
      )}
      {obstacle ||
        (names.length === 0 ? (
          <Empty text={t('This class has no assessments yet.')}>
            {mayEnter && <DialogButton size="md" label={t('Choose the subjects')} opens={subjectsForm} />}
          </Empty>
        ) : sheet.columns.length === 0 ? (
          <Empty text={t('This subject has no assessment in this term yet.')} />
        ) : sheet.rows.length === 0 ? (
          <Empty text={t('This class has no pupils yet.')} />
        ) : isPhone ? (
          <AssessmentList sheet={sheet} subject={shownName(subjectName)} readOnly={!mayEnter} />
        ) : (
          <MarksGrid
            key={`${params.class} ${subjectName} ${term?.key}`}
            sheet={sheet}
            term={term}
            readOnly={!mayEnter}
          />
        ))}
      {isPhone && <Group gap="xs">{buttons}</Group>}
      {adding && mayManage && <AssessmentForm {...{ taught, term }} onClose={() => setAdding(false)} />}
      {params.quiz && book && mayEnter && fromQuiz(() => change({ quiz: null }))}
    </Page>
  )
}
