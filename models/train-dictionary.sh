#!/bin/sh
# The recipe of an English model's dictionary, which retrain.sh and the benchmarks share:
#     models/train-dictionary.sh MODEL WORDNET SEMCOR WIC_DEV CORPUS [FLAG...]
# Only a network learns from CORPUS, so with `--without network` it may be "".
set -eu
model=${1:?name the model}
wordnet=${2:?name WordNet 3.0 in WN-LMF}
semcor=${3:?name SemCor in JSON Lines}
held_out=${4:?name dev.data.txt of WiC, whose sentences are kept out}
corpus=${5?name the folder of the corpus}
shift 5
here=$(dirname "$0")

if [ -n "$corpus" ]; then
    case $model in
        *-lite.polyseme) parts="oanc openstax" ;;
        *) parts="simple-wikipedia oanc gutenberg openstax wikipedia-1" ;;
    esac
    set -- "$@" --corpus
    for part in $parts; do set -- "$@" "$corpus/$part.jsonl.zst"; done
fi

exec "${POLYSEME:-polyseme}" train-dictionary "$wordnet" "$here/english-glossary.tsv" \
    --model "$model" "$@" \
    --tagged "$semcor" --exclude "$held_out" --pairs "$here/everyday-calibration.tsv" \
    --credit "SemCor: Miller, Leacock, Tengi and Bunker, Princeton University, 1993; mapped to WordNet 3.0 by Rada Mihalcea" \
    --licence "$(cat "$here/wordnet-licence.txt")"
