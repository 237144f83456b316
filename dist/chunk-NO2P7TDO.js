import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  init_undici,
  require_tunnel
} from "./chunk-HNB2W4G2.js";
import {
  __toESM
} from "./chunk-XC4ZPBWL.js";

// src/http/fetch.ts
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { arrayBuffer, text } from "node:stream/consumers";

// src/http/pinned.ts
import { isIP } from "node:net";
async function pinned(url, options, resolve) {
  const name = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = await resolve(name);
  const [{ address, family } = { address: "", family: 0 }] = addresses;
  if (options.agent) {
    const headers = { ...options.headers, host: url.host };
    return isIP(name) ? options : { ...options, headers, hostname: address, servername: name };
  }
  return {
    ...options,
    // A kept connection may have been opened without this check.
    agent: false,
    lookup: (_name, { all }, done) => all ? done(null, addresses) : done(null, address, family)
  };
}

// src/http/proxy.ts
import { isIP as isIP2 } from "node:net";
import { checkServerIdentity } from "node:tls";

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

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
init_undici();
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
function getProxyUrl2(serverUrl) {
  const proxyUrl = getProxyUrl(new URL(serverUrl));
  return proxyUrl ? proxyUrl.href : "";
}
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// src/http/proxy.ts
var refusal = (status) => Object.assign(new Error(`the proxy answered HTTP ${status}`), { code: `PROXY_${status}` });
function proxyRouter() {
  const agents = /* @__PURE__ */ new Map();
  return async (url) => {
    const proxy = getProxyUrl2(url.href);
    if (!proxy) return {};
    const { tunnelAgent } = await import("./tunnel-agent-QGIHTGY2.js");
    const key = `${url.protocol} ${proxy}`;
    const agent = agents.get(key) ?? tunnelAgent(proxy);
    agents.set(key, agent);
    const host = url.hostname.replace(/^\[|\]$/g, "");
    if (!isIP2(host)) return { agent };
    return { agent, checkServerIdentity: (_name, peer) => checkServerIdentity(host, peer) };
  };
}
function onProxyRefusal(request, fail) {
  request.on("proxyConnect", ({ statusCode }) => {
    if (statusCode !== 200) fail(refusal(statusCode));
  });
}

// src/http/fetch.ts
var BODILESS = [204, 205, 304];
var REDIRECTS = [301, 302, 307, 308];
var MOST_REDIRECTS = 3;
function createFetch(resolve) {
  const proxyOptions = proxyRouter();
  async function send(url, { method, headers, signal, body }) {
    const open = url.protocol === "https:" ? httpsRequest : httpRequest;
    const routed = { method, headers, signal, ...await proxyOptions(url) };
    const options = resolve ? await pinned(url, routed, resolve) : routed;
    return new Promise((onReply, reject) => {
      const request = open(url, options, onReply).on("error", reject);
      onProxyRefusal(request, reject);
      request.end(body);
    });
  }
  return async (address, init = {}) => {
    let url = new URL(address);
    for (let left = init.redirect === "manual" ? 0 : MOST_REDIRECTS; ; left--) {
      const message = await send(url, init);
      const status = message.statusCode ?? 502;
      const next = REDIRECTS.includes(status) && URL.parse(message.headers.location ?? "", url.href);
      if (left > 0 && next && next.origin === url.origin) {
        await text(message);
        url = next;
        continue;
      }
      return replyOf(message, status);
    }
  };
}
function replyOf(message, status) {
  const headers = Object.entries(message.headers).map(
    ([name, value]) => [name, String(value)]
  );
  if (BODILESS.includes(status)) message.resume();
  const reply = {
    status,
    ok: status >= 200 && status < 300,
    headers: new Map(headers),
    body: message,
    text: () => text(message)
  };
  return { ...reply, statusText: message.statusMessage, arrayBuffer: () => arrayBuffer(message) };
}

export {
  createFetch
};
