// Jest's own sandbox passes every use of a global, such as Math or Float32Array, through a proxy, which makes numerical
// code several times slower. This one has the same globals on an ordinary global object.
import { constants, createContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Jest gives tests Node's own versions of these, so that a Buffer is an instance of them. */
const SHARED = ['ArrayBuffer', 'Uint8Array'];

export default class PlainEnvironment extends TestEnvironment {
  constructor(...settings) {
    super(...settings);
    const plain = createContext(constants.DONT_CONTEXTIFY);
    for (const key of Reflect.ownKeys(this.global)) {
      if (key in plain && !SHARED.includes(key)) continue;
      Object.defineProperty(plain, key, Object.getOwnPropertyDescriptor(this.global, key));
    }
    this.context = this.global = plain.global = plain;
  }
}
