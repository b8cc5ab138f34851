#include <fmt/format.h>

#include "base/text.hpp"
#include "functions/driver_language.hpp"

namespace judge::functions {
namespace {

constexpr std::string_view rust_runtime =
#include "functions/embedded/driver.rs.inc"
    ;
constexpr std::string_view rust_list_node =
#include "functions/embedded/list_node.rs.inc"
    ;
constexpr std::string_view rust_list_json =
#include "functions/embedded/list_json.rs.inc"
    ;
constexpr std::string_view rust_tree_node =
#include "functions/embedded/tree_node.rs.inc"
    ;
constexpr std::string_view rust_tree_json =
#include "functions/embedded/tree_json.rs.inc"
    ;

// Names that the user imports or defines take precedence over these.
constexpr std::string_view rust_imports =
    "#[allow(unused_imports)]\nuse std::{cell::*, cmp::*, collections::*, rc::*};\n";

bool rust_reads_input(const SourceFile& file) {
  return file.tokens.contain_any_of({"stdin", "File", "read_to_string", "proconio"});
}

bool rust_runs_alone(const SourceFile& file) { return file.find("main") != nullptr; }

std::string usual_rust_type(Type type) {
  if (type.depth > 0) return "Vec<" + usual_rust_type(type.element()) + ">";
  switch (type.kind) {
    case Kind::integer:
      return "i32";
    case Kind::long_integer:
      return "i64";
    case Kind::real:
      return "f64";
    case Kind::string:
      return "String";
    default:
      return "_";
  }
}

/// The compiler infers each argument's type from the function's declaration.
std::string rust_call(const Call& call, bool is_method) {
  const Definition& function = call.definition;
  std::string body;
  std::vector<std::string> arguments;
  for (const Parameter& parameter : call.signature.parameters) {
    const std::string name = fmt::format("argument_{}", arguments.size());
    if (call.signature.changed == arguments.size()) {
      body += "    let mut changed: Box<_> = call.argument();\n";
      arguments.emplace_back("&mut *changed");
    } else {
      const std::string type = function.is_generic ? usual_rust_type(parameter.type) : "_";
      body += fmt::format("    let {}: {} = call.argument();\n", name, type);
      arguments.push_back(name);
    }
  }
  std::string callee = join(function.scopes, "::");
  if (!callee.empty()) callee += function.takes_self ? " {}." : "::";
  if (is_method) callee = "object.as_mut().unwrap().";
  callee += (call.signature.is_class ? "new" : function.name) + "(" + join(arguments, ", ") + ")";
  if (call.signature.is_class)
    return body + "    object = Some(" + callee + ");\n    call.add(None::<i32>);\n";
  if (call.signature.changed_index() == -1) return body + "    call.add(" + callee + ");\n";
  return body + "    " + callee +
         (call.signature.changed ? ";\n    call.add(changed);\n" : ";\n    call.add(None::<i32>);\n");
}

std::string rust_main(const Calls& calls) {
  const Signature& first = calls.front().signature;
  std::string text =
      fmt::format("fn main() {{\n  let mut call = judge_driver::Call::start({});\n", first.is_class);
  if (first.is_class) text += fmt::format("  let mut object: Option<{}> = None;\n", first.name);
  text += "  loop { match call.next() {\n";
  for (std::size_t number = 0; number < calls.size(); ++number)
    text += fmt::format("  {} => {{\n{}  }}\n", number, rust_call(calls[number], number > 0));
  return text + "  _ => {}\n  } }\n}\n";
}

// Items may come in any order, so all of the driver follows the user's text.
DriverFiles write_rust(const Calls& calls) {
  const Call& call = calls.front();
  const SourceFile& file = call.file;
  std::string text = file.text + "\n";
  if (const Definition* main = file.find("main")) text.replace(file.tokens[main->token].offset, 4, "_own");
  text += rust_imports;
  if (!file.defines_type("Solution")) text += "#[allow(dead_code)]\npub struct Solution;\n";
  if (call.lacks(Kind::list_node)) text += rust_list_node;
  if (call.lacks(Kind::tree_node)) text += rust_tree_node;
  text += "#[allow(dead_code)]\nmod judge_driver {\n" + std::string(rust_runtime);
  if (call.signature.uses(Kind::list_node)) text += rust_list_json;
  if (call.signature.uses(Kind::tree_node)) text += rust_tree_json;
  text += "}\n" + rust_main(calls);
  return {{{file.path.filename(), text}}, {}};
}

}  // namespace

const DriverLanguage rust_driver{"rust",           ".rs",           program::Family::rust,
                                 rust_reads_input, rust_runs_alone, write_rust};

}  // namespace judge::functions
