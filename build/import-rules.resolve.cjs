// dependency-cruiser reads path aliases in webpack's form.
const { resolve } = require('node:path')
const { paths } = require('../tsconfig.json').compilerOptions

const alias = Object.fromEntries(
  Object.entries(paths).map(([name, [folder]]) => [name.slice(0, -2), resolve(folder.slice(0, -2))]),
)

module.exports = { resolve: { alias, extensions: ['.ts', '.tsx', '.js', '.json'] } }
