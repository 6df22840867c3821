# Serves a small real model on loopback, for the tests that need one. Sourced by .ci/run, which
# gives it $work and $clean_ups.
#
# DPC_TEST_MODEL      the model's name
# DPC_TEST_MODEL_URL  its server's address, as OPENAI_BASE_URL takes it
#
# They are not DPC_MODEL and OPENAI_BASE_URL, which would send every test's probes to the model.

start_model() {
  local folder="$work/model" name=smollm2-135m port
  micromamba create -q -y -p "$folder/tools" -c conda-forge 'ollama=*=cpu*' huggingface_hub
  "$folder/tools/bin/hf" download --quiet HuggingFaceTB/SmolLM2-135M-Instruct \
    config.json model.safetensors special_tokens_map.json tokenizer.json tokenizer_config.json \
    --local-dir "$folder/weights"
  cat > "$folder/Modelfile" << MODELFILE
FROM $folder/weights
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_ctx 8192
MODELFILE

  port=$(node -p "const server = net.createServer().listen(0).unref(); server.address().port")
  local ollama=(
    env "HOME=$folder" "OLLAMA_HOST=127.0.0.1:$port" OLLAMA_NO_CLOUD=1
    nice -n 15 "$folder/tools/bin/ollama"
  )
  "${ollama[@]}" serve > "$folder/server.log" 2>&1 &
  clean_ups+=("kill $!")
  for _ in {1..120}; do
    "${ollama[@]}" list &> /dev/null && break
    sleep 0.5
  done
  if ! "${ollama[@]}" create "$name" -f "$folder/Modelfile" &> "$folder/create.log"; then
    tail "$folder/server.log" "$folder/create.log" >&2
    return 1
  fi
  export DPC_TEST_MODEL=$name DPC_TEST_MODEL_URL="http://127.0.0.1:$port/v1"
}

if command -v micromamba > /dev/null; then
  start_model
else
  echo 'micromamba is not on the PATH, so the tests that need a real model will be skipped.' >&2
fi
