// Preloaded into a served process, so that it starts at the instant in TEST_STARTS_AT.
const RealDate = Date
const shift = RealDate.parse(process.env.TEST_STARTS_AT) - RealDate.now()

globalThis.Date = class extends RealDate {
  constructor(...given) {
    super(...(given.length > 0 ? given : [RealDate.now() + shift]))
  }

  static now = () => RealDate.now() + shift
}
