# A stdio server with no runtime to start. $1 and $2 are the results of initialize and tools/list.
while read -r line; do
  case $line in *'"id":'*) ;; *) continue ;; esac
  id=${line##*\"id\":}
  case $line in
    *'"initialize"'*) outcome="\"result\":$1" ;;
    *'"tools/list"'*) outcome="\"result\":$2" ;;
    *) outcome='"error":{"code":-32601,"message":"Method not found"}' ;;
  esac
  printf '{"jsonrpc":"2.0","id":%s,%s}\n' "${id%%[,\}]*}" "$outcome"
done
