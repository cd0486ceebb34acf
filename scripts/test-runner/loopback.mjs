import { Server } from 'node:net';

/** The test runner listens on every interface, whatever its `hostname`. This stops it. */
export function listenOnLoopbackOnly() {
  const { listen } = Server.prototype;
  Server.prototype.listen = function (target, ...rest) {
    const port = typeof target === 'object' ? target.port : target;
    const callback = rest.find((each) => typeof each === 'function');
    return listen.call(this, { port, host: '127.0.0.1' }, callback);
  };
}
