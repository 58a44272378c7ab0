import * as z from 'zod'
import { everyone } from '../access'
import { done } from '../fields'
import { languages } from '../text'
import { command } from './contract'

export const setLanguage = command('user/setLanguage', {
  summary: 'Keeps the language that the caller has chosen',
  roles: everyone,
  whenLapsed: true,
  input: z.object({ language: z.enum(languages) }),
  output: done,
})
