// The build copies this file as it is. The command's bundle is compiled by hand, and so has no `import()`.
module.exports = (url) => import(url);
