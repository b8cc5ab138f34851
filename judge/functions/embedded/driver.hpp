// Calls a C++ function with the JSON values on standard input, in whatever types it declares.
// Follows <bits/stdc++.h>, and keeps to C++17.
#include <unistd.h>

namespace judge_driver {

/// From before the solution's own initialisers run, what it prints goes to standard error.
const int result_stream = [] {
  const int original = ::dup(STDOUT_FILENO);
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  return original;
}();

[[noreturn]] inline void fail(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::exit(1);
}

template <class T, class = void>
constexpr bool is_list = false;
template <class T>
constexpr bool is_list<T*, std::void_t<decltype(T::next)>> = true;
template <class T, class = void>
constexpr bool is_tree = false;
template <class T>
constexpr bool is_tree<T*, std::void_t<decltype(T::left)>> = true;
template <class T, class = void>
constexpr bool is_tuple = false;
template <class T>
constexpr bool is_tuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> = true;
template <class T>
constexpr bool is_text = std::is_convertible_v<T, std::string_view>;

class Reader {
 public:
  Reader() {
    char block[1 << 16];
    for (ssize_t count; (count = ::read(STDIN_FILENO, block, sizeof block)) > 0;) text_.append(block, count);
    at_ = text_.c_str();
  }

  bool at_end() const { return at_[std::strspn(at_, "\n")] == '\0'; }

  template <class T>
  T next() {
    while (*at_ == ',' || *at_ == '\n') ++at_;
    if constexpr (std::is_same_v<T, char>) {
      return *at_ == '"' ? string()[0] : number<char>();
    } else if constexpr (std::is_arithmetic_v<T>) {
      return number<T>();
    } else if constexpr (std::is_same_v<T, std::string>) {
      return string();
    } else if constexpr (is_text<T>) {
      return (new std::string(string()))->data();
    } else if constexpr (is_list<T>) {
      return list<std::remove_pointer_t<T>>();
    } else if constexpr (is_tree<T>) {
      return tree<std::remove_pointer_t<T>>();
    } else if constexpr (std::is_pointer_v<T>) {
      return plain_array<std::remove_cv_t<std::remove_pointer_t<T>>>();
    } else if constexpr (is_tuple<T>) {
      T parts{};
      expect('[');
      std::apply([this](auto&... part) { ((part = next<std::decay_t<decltype(part)>>()), ...); }, parts);
      expect(']');
      return parts;
    } else {
      return container<T>();
    }
  }

 private:
  bool accept(const char* word) {
    while (*at_ == ',') ++at_;
    const std::size_t length = std::strlen(word);
    return std::strncmp(at_, word, length) == 0 && (at_ += length);
  }

  void expect(char symbol) {
    if (*at_ != symbol) misfit();
    ++at_;
  }

  [[noreturn]] void misfit() const {
    fail("the argument " + std::string(at_, std::min<std::size_t>(std::strcspn(at_, ",]\n"), 40)) +
         " does not fit the type that the function declares");
  }

  template <class T>
  T number() {
    if (*at_ == 't' && accept("true")) return 1;
    if (*at_ == 'f' && accept("false")) return 0;
    if constexpr (std::is_floating_point_v<T>) {
      char* end = nullptr;
      const double value = std::strtod(at_, &end);
      if (end == at_) misfit();
      at_ = end;
      return static_cast<T>(value);
    } else {
      std::conditional_t<std::is_same_v<T, bool>, int, T> value{};
      const auto parsed = std::from_chars(at_, text_.c_str() + text_.size(), value);
      if (parsed.ec != std::errc() || *parsed.ptr == '.') misfit();
      at_ = parsed.ptr;
      return value;
    }
  }

  std::string string() {
    std::string value;
    if (accept("[")) {
      while (!accept("]")) value += string();
      return value;
    }
    for (expect('"'); *at_ != '"'; ++at_) {
      if (*at_ == '\\' && *++at_ == 'u') {
        value += static_cast<char>(std::stoi(std::string(at_ + 1, 4), nullptr, 16));
        at_ += 4;
      } else {
        value += *at_;
      }
    }
    ++at_;
    return value;
  }

  template <class T>
  T container() {
    if constexpr (std::is_same_v<typename T::value_type, char>) {
      const std::string characters = string();
      return T(characters.begin(), characters.end());
    } else {
      T items;
      for (expect('['); !accept("]");) items.insert(items.end(), next<typename T::value_type>());
      return items;
    }
  }

  template <class Item>
  Item* plain_array() {
    const auto items = container<std::vector<Item>>();
    Item* copy = new Item[items.size()];
    std::copy(items.begin(), items.end(), copy);
    return copy;
  }

  template <class Node>
  Node* list() {
    Node* head = nullptr;
    expect('[');
    for (Node** link = &head; !accept("]"); link = &(*link)->next)
      *link = new Node(next<decltype(Node::val)>());
    return head;
  }

  template <class Node>
  Node* tree() {
    static std::vector<Node*> nodes;
    if (*at_ != '[') {
      const auto value = next<decltype(Node::val)>();
      const auto found =
          std::find_if(nodes.begin(), nodes.end(), [&](Node* node) { return node->val == value; });
      return found != nodes.end() ? *found : new Node(value);
    }
    nodes.clear();
    Node* root = nullptr;
    std::vector<Node**> links{&root};
    expect('[');
    for (std::size_t index = 0; !accept("]"); ++index) {
      if (accept("null")) continue;
      Node* node = *links[index] = new Node(next<decltype(Node::val)>());
      nodes.push_back(node);
      links.insert(links.end(), {&node->left, &node->right});
    }
    return root;
  }

  std::string text_;
  const char* at_;
};

class Writer {
 public:
  template <class T>
  void add(const T& value) {
    if (!json_.empty() && json_.back() != '[') json_ += ',';
    if constexpr (std::is_null_pointer_v<T>) {
      json_ += "null";
    } else if constexpr (std::is_same_v<T, bool>) {
      json_ += value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
      string({&value, 1});
    } else if constexpr (std::is_floating_point_v<T>) {
      char digits[32];
      json_.append(digits, std::snprintf(digits, sizeof digits, "%.17g", static_cast<double>(value)));
    } else if constexpr (std::is_integral_v<T>) {
      json_ += std::to_string(value);
    } else if constexpr (is_text<T>) {
      string(value);
    } else {
      json_ += '[';
      items(value);
      json_ += ']';
    }
  }

  void print(bool as_list) const { ::dprintf(result_stream, as_list ? "[%s]\n" : "%s\n", json_.c_str()); }

 private:
  void string(std::string_view text) {
    json_ += '"';
    for (const unsigned char byte : text) {
      char escape[8];
      const bool is_plain = byte >= ' ' && byte != '"' && byte != '\\';
      if (is_plain) json_ += static_cast<char>(byte);
      if (!is_plain) json_.append(escape, std::snprintf(escape, sizeof escape, "\\u%04x", byte));
    }
    json_ += '"';
  }

  template <class T>
  void items(const T& value) {
    if constexpr (is_list<T>) {
      for (T node = value, ahead = value; node; node = node->next) {
        add(node->val);
        ahead = ahead && ahead->next ? ahead->next->next : nullptr;
        if (ahead && ahead == node->next) fail("the list in the result has a cycle");
      }
    } else if constexpr (is_tree<T>) {
      std::vector<T> nodes{value};
      for (std::size_t index = 0; index < nodes.size(); ++index) {
        const T node = nodes[index];
        if (node) add(node->val);
        if (node) nodes.insert(nodes.end(), {node->left, node->right});
        if (!node) json_ += index > 0 ? ",null" : "null";
      }
    } else if constexpr (std::is_pointer_v<T>) {
      static_assert(is_tree<T>, "a pointer has no length, so the result must be a vector");
    } else if constexpr (is_tuple<T>) {
      std::apply([this](const auto&... part) { (add(part), ...); }, value);
    } else {
      for (const auto& item : value) add(item);
    }
  }

  std::string json_;
};

template <class Result, class... Parameters>
std::tuple<std::decay_t<Parameters>...> parameters_of(Result (*)(Parameters...));
template <class Result, class Holder, class... Parameters>
std::tuple<std::decay_t<Parameters>...> parameters_of(Result (Holder::*)(Parameters...));
template <class Result, class Holder, class... Parameters>
std::tuple<std::decay_t<Parameters>...> parameters_of(Result (Holder::*)(Parameters...) const);

/// Reads one argument at a time. None is freed, since an object may keep a reference to it.
template <class Parameters, int count, int changed, class Function, class... Arguments>
void call_with(Reader& reader, Writer& writer, Function function, Arguments&... arguments) {
  constexpr int index = sizeof...(Arguments);
  if constexpr (index < count) {
    auto& argument = *new auto(reader.next<std::tuple_element_t<index, Parameters>>());
    call_with<Parameters, count, changed>(reader, writer, function, arguments..., argument);
    if constexpr (index == changed) writer.add(argument);
  } else if constexpr (changed != -1) {
    function(arguments...);
    if constexpr (changed < 0) writer.add(nullptr);
  } else {
    static_assert(!std::is_void_v<decltype(function(arguments...))>, "the function must return its result");
    writer.add(function(arguments...));
  }
}

/// Passes a lambda itself as its first argument.
template <class Lambda>
struct Recursive {
  mutable Lambda lambda;

  template <class... Arguments>
  decltype(auto) operator()(Arguments&&... arguments) const {
    return lambda(*this, std::forward<Arguments>(arguments)...);
  }
};
struct MakeRecursive {
  template <class Lambda>
  Recursive<Lambda> operator*(Lambda lambda) const {
    return {std::move(lambda)};
  }
};

#ifdef __cpp_explicit_this_parameter
#define JUDGE_RECURSIVE
#define JUDGE_THIS this
#else
#define JUDGE_RECURSIVE judge_driver::MakeRecursive{}*
#define JUDGE_THIS
#endif

template <class Call>
void run(bool is_class, Call call) {
  Reader reader;
  do {
    Writer writer;
    for (int left = is_class ? reader.next<int>() : 1; left > 0; --left)
      call(is_class ? reader.next<int>() : 0, reader, writer);
    writer.print(is_class);
  } while (!reader.at_end());
}

}  // namespace judge_driver
