import * as z from 'zod'
import { id } from './values'

/**
 * Who may see a field of a row that they may see:
 * - `open`: anyone, an officer and a linked district too
 * - `own`: the school's staff
 * - `login`: the user, and those who manage users. Erased with the account
 * - `family`: heads and the pupil's own teachers, if they have Student Management. Erased on request
 * - `secret`: given only in answer to a call. Never logged, pulled or exported
 */
export type FieldClass = 'open' | 'own' | 'login' | 'family' | 'secret'

export interface Field<Schema extends z.ZodType = z.ZodType, Class extends FieldClass = FieldClass> {
  readonly schema: Schema
  readonly class: Class
  /** What the audit trail calls it. With none, it is the program's own bookkeeping. */
  readonly label?: string
  readonly derived?: true
}

const classed =
  <Class extends FieldClass>(name: Class) =>
  <Schema extends z.ZodType>(schema: Schema, label?: string): Field<Schema, Class> => ({ schema, class: name, label })

export const open = classed('open')
export const own = classed('own')
export const login = classed('login')
export const family = classed('family')
export const secret = classed('secret')

/** Made from other fields, so it takes the strictest of their classes and stays out of the log. */
export const derived = <Made extends Field>(field: Made): Made => ({ ...field, derived: true })

export const isPersonal = (field: Field): boolean => field.class === 'family' || field.class === 'login'

/** What stands in a field that has been erased or withheld. */
export const blankOf = ({ schema }: Field): unknown =>
  [null, {}, [], ''].find((blank) => schema.safeParse(blank).success)

interface Meaning {
  /** The kind of record that an id names. */
  readonly refersTo?: string
  /** What to call each stored value, or each part of an object. */
  readonly names?: Readonly<Record<string, string>>
  /** It may hold one of the product's own names, or the key of one in a marks scheme. */
  readonly shipped?: 'name' | 'key'
}

const meanings = new WeakMap<z.core.$ZodType, Meaning>()

function meaning<Schema extends z.ZodType>(schema: Schema, meant: Meaning): Schema {
  meanings.set(schema, meant)
  return schema
}

/** The id of another record. */
export const idOf = (kind: string) => meaning(id.clone(), { refersTo: kind })

/** Says what to call the values or the parts of a field. Any other value shows as it is. */
export const named = <Schema extends z.ZodType>(schema: Schema, names: Readonly<Record<string, string>>): Schema =>
  meaning(schema, { names })

/** A name that came with the product, and is translated, or one that a school chose. */
export const shippedName = meaning(z.string(), { shipped: 'name' })
export const schemeKey = meaning(z.string(), { shipped: 'key' })

/** One of a few stored values, each with its name. */
export const oneOf = <Value extends string>(names: Readonly<Record<Value, string>>) =>
  named(z.enum(Object.keys(names) as Value[]), names)

/** Of a field's value, or of each value in its list. */
export function meaningOf(schema: z.core.$ZodType): Meaning {
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodArray) return meaningOf(schema.unwrap())
  return meanings.get(schema) ?? {}
}
