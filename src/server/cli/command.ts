/** Each file in `commands/` exports one as `command`, and is named after it. */
export interface CliCommand {
  readonly usage: string
  readonly summary: string
  run(args: string[]): Promise<void>
}

export const recordsFlags = { data: { type: 'string' }, 'database-url': { type: 'string' } } as const

export function recordsLocation(flags: { data?: string; 'database-url'?: string }) {
  if (!flags.data) throw new Error('Say where the records are kept with --data DIR.')
  const databaseUrl = flags['database-url'] ?? (process.env.SHALA_DATABASE_URL || undefined)
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new Error('--database-url must begin with postgres:// or postgresql://.')
  }
  return { dataDir: flags.data, databaseUrl }
}
