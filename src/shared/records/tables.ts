/**
 * Every table's row, by table name. Each file that defines a record adds it here by declaration merging,
 * so a new area touches no shared list.
 */
export interface Tables {}

/** The tables whose rows have an id, are written through the change log, and can be named by a `ref`. */
export type Entity = { [Name in keyof Tables]: Tables[Name] extends { id: string } ? Name : never }[keyof Tables]

export type Row<Name extends Entity> = Tables[Name]
