const { DPC_TEST_MODEL: name, DPC_TEST_MODEL_URL: baseUrl } = process.env;

/** The real model that `.ci/model.sh` serves, if it is there, and the variables that select it. */
export const realModel =
  name && baseUrl
    ? { name, baseUrl, env: { DPC_MODEL: name, OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: '' } }
    : undefined;

/** For `skip(!realModel, NO_REAL_MODEL)`. */
export const NO_REAL_MODEL =
  'needs a real model: .ci/run starts one, or set DPC_TEST_MODEL and DPC_TEST_MODEL_URL';
