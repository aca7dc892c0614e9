#!/bin/sh
# Trains the English dictionaries: models/train-dictionaries.sh WORDNET SEMCOR WIC_DEV CORPUS [FLAG...]
# With flags, such as `-o FILE --without network`, it trains only the default model's.
# Each is tied to its model's checksum, so run this whenever that file changes.
set -eu
wordnet=${1:?name WordNet 3.0 in WN-LMF}
semcor=${2:?name SemCor in JSON Lines}
held_out=${3:?name dev.data.txt of WiC, whose sentences are kept out}
corpus=${4:?name the folder of the corpus}
shift 4
here=$(dirname "$0")
polyseme=${POLYSEME:-polyseme}

train() {
    "$polyseme" train-dictionary "$wordnet" "$here/english-glossary.tsv" "$@" \
        --tagged "$semcor" --exclude "$held_out" --pairs "$here/everyday-calibration.tsv" \
        --credit "SemCor: Miller, Leacock, Tengi and Bunker, Princeton University, 1993; mapped to WordNet 3.0 by Rada Mihalcea" \
        --licence "$(cat "$here/wordnet-licence.txt")"
}

train --model "$here/english.polyseme" "$@" --corpus "$corpus"/simple-wikipedia.* \
    "$corpus"/oanc.* "$corpus"/gutenberg.* "$corpus"/openstax.* "$corpus"/wikipedia-1.*
[ $# -gt 0 ] || train --model "$here/english-lite.polyseme" --corpus "$corpus"/oanc.* "$corpus"/openstax.*
