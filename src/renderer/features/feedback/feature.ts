import { overseers, schoolStaff } from '@shared/access'
import { msg } from '@shared/text/message'
import type { Feature } from '../../ui/feature'

export const feedback: Feature = {
  screens: [
    {
      path: '/feedback-management/teacher',
      roles: overseers,
      tab: msg('By teacher'),
      needsSchool: true,
      load: async () => (await import('./feedback-lists')).FeedbackByTeacher,
    },
    {
      path: '/feedback-management/add-feedback',
      roles: schoolStaff,
      tab: msg('Add feedback'),
      order: 10,
      needsSchool: true,
      onlyChanges: true,
      load: async () => (await import('./add-feedback')).AddFeedback,
    },
    {
      path: '/main-feedback-page',
      tab: msg('By class and pupil'),
      order: 20,
      needsSchool: true,
      load: async () => (await import('./feedback-lists')).FeedbackByPupil,
    },
  ],
  panels: [
    {
      slot: 'pupil',
      order: 30,
      title: msg('Feedback'),
      menus: ['Feedback Management'],
      needsSchool: true,
      load: async () => (await import('./notes')).PupilFeedback,
    },
  ],
  describeWork: async () => (await import('./waiting')).descriptions,
}
