import { webcrypto } from 'node:crypto'

// Node 18, inside older Electron, has no global crypto.
globalThis.crypto ??= webcrypto as Crypto
