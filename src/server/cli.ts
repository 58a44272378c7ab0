import './cli/web-crypto'
import { version } from '../../package.json'
import type { CliCommand } from './cli/command'
import { endWithFailure } from './cli/ending'

const files = import.meta.glob<CliCommand>('./cli/commands/*.ts', { eager: true, import: 'command' })
const commands = new Map(Object.entries(files).map(([path, command]) => [path.replace(/^.*\/|\.ts$/g, ''), command]))

const help = () =>
  [...commands].map(([name, { usage, summary }]) => `shala-desk ${name} ${usage}\n    ${summary}`).join('\n')

async function main([name = '--help', ...args]: string[]) {
  if (name === '--version') return console.log(version)
  if (name === '--help' || args.includes('--help')) return console.log(help())
  const command = commands.get(name)
  if (!command) throw new Error(`There is no command "${name}".\n\n${help()}`)
  await command.run(args)
}

main(process.argv.slice(2)).catch(endWithFailure)
