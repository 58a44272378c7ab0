import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import { defineConfig } from 'vite'
import { alias } from './aliases.ts'
import { define } from './distributor.mjs'

const workers = readdirSync('src/server', { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.worker.ts'),
)

export default defineConfig({
  resolve: { alias },
  define,
  ssr: { noExternal: true, external: ['@photostructure/sqlite', 'pg-native'] },
  build: {
    ssr: true,
    target: 'node18',
    outDir: 'out/server',
    rollupOptions: {
      input: {
        cli: 'src/server/cli.ts',
        ...Object.fromEntries(workers.map((file) => [basename(file, '.ts'), `src/server/${file}`])),
      },
      output: {
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
        // Node keeps a program's text in memory, and one letter beyond Latin-1 doubles its size. Logs still name functions and lines.
        minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
        comments: { legal: true, jsdoc: false, annotation: false },
        postBanner: '#!/usr/bin/env node',
      },
    },
  },
})
