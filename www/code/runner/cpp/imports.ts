/** What it means when a program calls each of the functions that the checks, the headers and a `throw` need. */
export const IMPORTS = {
  __ubsan_handle_out_of_bounds_minimal: "bounds",
  __peelback_misuse: "bounds",
  __ubsan_handle_type_mismatch_minimal: "null",
  __ubsan_handle_null_pointer_use_minimal: "null",
  __ubsan_handle_divrem_overflow_minimal: "division",
  __ubsan_handle_missing_return_minimal: "return",
  __ubsan_handle_shift_out_of_bounds_minimal: "long",
  __ubsan_handle_add_overflow_minimal: "long",
  __ubsan_handle_sub_overflow_minimal: "long",
  __ubsan_handle_mul_overflow_minimal: "long",
  __ubsan_handle_negate_overflow_minimal: "long",
  __peelback_redirect: "file",
  __cxa_allocate_exception: "exception",
  __cxa_throw: "exception",
  __cxa_rethrow: "exception",
} as const;
