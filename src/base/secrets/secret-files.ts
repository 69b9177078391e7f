const TEMPLATE = /[._-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:\.|$)/;
const SOURCE_OR_DOCS = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|md|pub)$/;
const SECRET_NAMES = [
  /^\.env(?:[._-]|$)|\.env$|^\.(?:envrc|flaskenv|dev\.vars(?:\..+)?|secrets?|token|api[_-]?key)$/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)|^ssh_host_\w+_key$|\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab|ovpn)$/,
  /^[._]netrc$|^\.(?:pgpass|my\.cnf|htpasswd|git-credentials|pypirc|dockercfg|s3cfg|boto|vault-token|vault[_-]pass.*)$/,
  /^\.?(?:credentials|secrets?)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties|xml|csv|txt)$|^(?:credentials|kubeconfig)$/,
  /^client_secret.*\.json$|^service[_-]?account.*\.json$|firebase-adminsdk.*\.json$|_credentials\.json$/,
  /\.tfstate(?:\.backup)?$|^(?:terraform|secrets?)(?:\.auto)?\.tfvars$|\.kubeconfig$/,
];
const SECRET_PATHS = /(?:^|\/)(?:\.docker\/config\.json|\.kube\/config|gh\/hosts\.yml|\.(?:ssh|gnupg)\/.+)$/;

/** Whether a file exists to hold credentials, so that it is named and never quoted. */
export function isSecretFile(path: string): boolean {
  const normal = path.replaceAll("\\", "/").toLowerCase();
  const name = normal.slice(normal.lastIndexOf("/") + 1);
  if (TEMPLATE.test(name) || SOURCE_OR_DOCS.test(name)) return false;
  return SECRET_PATHS.test(normal) || SECRET_NAMES.some((pattern) => pattern.test(name));
}
