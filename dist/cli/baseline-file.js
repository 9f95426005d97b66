Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./dist.js"),t=require("./index.js"),n=e.h({version:e.c(1),findings:e.t(e.h({file:e.C(),tool:e.p(e.C()),rule:e.C(),severity:e._(t.Nn),targets:e.t(e.C()),fingerprint:e.C()}))});exports.baselineText=function(e){return`{
  "version": 1,
  "findings": [${e.map(({file:e,tool:t,rule:n,severity:r,targets:i,fingerprint:a})=>JSON.stringify({file:e,tool:t,rule:n,fingerprint:a,severity:r,targets:i.toSorted()})).sort(t.cr).map(e=>`
    ${e}`).join(`,`)}
  ]
}
`},exports.parseBaseline=function(r){let{value:i,placeOf:a}=t.J(r),o=t.Xn(i,[`version`]);if(typeof o==`number`&&o>1)throw new t.ri(`${a([`version`])}: A newer tooldef wrote this file. Upgrade.`);let s=e.x(n,i,{abortEarly:!0});if(s.success)return s.output.findings;let[{path:c=[],message:l}]=s.issues;throw new t.ri(`${a(c.map(({key:e})=>e))}: ${l}. Restore the file, or delete it and run "tooldef check --write-baseline".`)};