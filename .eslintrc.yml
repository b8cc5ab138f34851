root: true
extends: eslint:recommended
env: {node: true, es6: true}
parserOptions: {ecmaVersion: 2020}
globals: {BigInt: readonly, globalThis: readonly}
