import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/runtime/http/fetch.ts
import { setImmediate } from "node:timers/promises";

// node_modules/@actions/http-client/lib/proxy.js
function getProxyUrl(reqUrl) {
  const usingSsl = reqUrl.protocol === "https:";
  if (checkBypass(reqUrl)) {
    return void 0;
  }
  const proxyVar = (() => {
    if (usingSsl) {
      return process.env["https_proxy"] || process.env["HTTPS_PROXY"];
    } else {
      return process.env["http_proxy"] || process.env["HTTP_PROXY"];
    }
  })();
  if (proxyVar) {
    try {
      return new DecodedURL(proxyVar);
    } catch (_a) {
      if (!proxyVar.startsWith("http://") && !proxyVar.startsWith("https://"))
        return new DecodedURL(`http://${proxyVar}`);
    }
  } else {
    return void 0;
  }
}
function checkBypass(reqUrl) {
  if (!reqUrl.hostname) {
    return false;
  }
  const reqHost = reqUrl.hostname;
  if (isLoopbackAddress(reqHost)) {
    return true;
  }
  const noProxy = process.env["no_proxy"] || process.env["NO_PROXY"] || "";
  if (!noProxy) {
    return false;
  }
  let reqPort;
  if (reqUrl.port) {
    reqPort = Number(reqUrl.port);
  } else if (reqUrl.protocol === "http:") {
    reqPort = 80;
  } else if (reqUrl.protocol === "https:") {
    reqPort = 443;
  }
  const upperReqHosts = [reqUrl.hostname.toUpperCase()];
  if (typeof reqPort === "number") {
    upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
  }
  for (const upperNoProxyItem of noProxy.split(",").map((x) => x.trim().toUpperCase()).filter((x) => x)) {
    if (upperNoProxyItem === "*" || upperReqHosts.some((x) => x === upperNoProxyItem || x.endsWith(`.${upperNoProxyItem}`) || upperNoProxyItem.startsWith(".") && x.endsWith(`${upperNoProxyItem}`))) {
      return true;
    }
  }
  return false;
}
function isLoopbackAddress(host) {
  const hostLower = host.toLowerCase();
  return hostLower === "localhost" || hostLower.startsWith("127.") || hostLower.startsWith("[::1]") || hostLower.startsWith("[0:0:0:0:0:0:0:1]");
}
var DecodedURL = class extends URL {
  constructor(url, base) {
    super(url, base);
    this._decodedUsername = decodeURIComponent(super.username);
    this._decodedPassword = decodeURIComponent(super.password);
  }
  get username() {
    return this._decodedUsername;
  }
  get password() {
    return this._decodedPassword;
  }
};

// src/runtime/http/fetch.ts
import * as undici from "undici";
var createFetch = () => fetchThrough(new undici.Agent({ factory: agentFor }));
function agentFor(origin) {
  const proxy = getProxyUrl(new URL(origin));
  return proxy ? new undici.ProxyAgent(proxy.href) : new undici.Agent();
}
function fetchThrough(dispatcher) {
  return async (url, init) => {
    await setImmediate();
    try {
      const request = { ...init, dispatcher };
      return await undici.fetch(url, request);
    } catch (error) {
      throw rootCause(error);
    }
  };
}
function rootCause(error) {
  if (!(error instanceof Error)) return error;
  if (error.cause instanceof Error) return rootCause(error.cause);
  const status = /^Proxy response \((\d+)\)/.exec(error.message)?.[1];
  if (!status) return error;
  return Object.assign(new Error(`the proxy answered HTTP ${status}`), { code: `PROXY_${status}` });
}
function limitSize(response, bytes, tooLarge) {
  if (!response.body) return response;
  let read = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      read += chunk.length;
      if (read > bytes) throw tooLarge();
      output.enqueue(chunk);
    }
  });
  return new Response(response.body.pipeThrough(counter), response);
}

export {
  createFetch,
  agentFor,
  fetchThrough,
  limitSize
};
