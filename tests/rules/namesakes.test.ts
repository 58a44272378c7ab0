import { expect, test } from 'vitest'
import { briefNamesakeNotes } from '@renderer/ui/pupils/namesakes'

test('a grid tells namesakes apart by their roll numbers, or else by the first particular that differs', () => {
  const dateOfBirth = '2016-02-08'
  const pupils = [
    { name: 'Priya Jadhav', rollNumber: 8, father: 'Sunil', admissionNumber: '1908', dateOfBirth },
    { name: 'Priya Jadhav', father: 'Anil', admissionNumber: '1909', dateOfBirth },
    { name: 'Priya Sunil Jadhav', father: 'Sunil', admissionNumber: '1910', dateOfBirth },
    { name: 'Asha Pawar', father: 'Anil', admissionNumber: '1911', dateOfBirth },
  ]
  expect(pupils.map(briefNamesakeNotes(pupils))).toEqual(['', 'Father: Anil', 'Admission number 1910', ''])
})
