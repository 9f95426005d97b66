Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./dist.js"),t=require("./index.js"),n=e.h({version:e.c(1),findings:e.t(e.h({file:e.C(),tool:e.p(e.C()),rule:e.C(),severity:e._(t.Tr),targets:e.t(e.C()),fingerprint:e.C()}))});exports.baselineText=function(e){return`{
  "version": 1,
  "findings": [${e.map(({file:e,tool:t,rule:n,severity:r,targets:i,fingerprint:a})=>JSON.stringify({file:e,tool:t,rule:n,fingerprint:a,severity:r,targets:i.toSorted()})).sort(t.ai).map(e=>`
    ${e}`).join(`,`)}
  ]
}
`},exports.parseBaseline=function(r){let{value:i,placeOf:a}=t.it(r),o=t.Ur(i,[`version`]);if(typeof o==`number`&&o>1)throw new t.ta(`${a([`version`])}: A newer tooldef wrote this file. Upgrade.`);let s=e.x(n,i,{abortEarly:!0});if(s.success)return s.output.findings;let c=(s.issues[0].path??[]).map(({key:e})=>e),l=c.at(-1),u=typeof l==`string`?`${t.xi(l)} is missing or not valid.`:`This value is not valid.`;throw new t.ta(`${a(c)}: ${u} Restore the file, or delete it and run "tooldef check --write-baseline".`)};