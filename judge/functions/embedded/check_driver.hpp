// Calls a C++ check function on the answer and on the output. Follows driver.hpp, and keeps to C++17.

namespace judge_driver {

struct Rejected {
  std::string why;
};

struct End {};
inline std::string shown(End) { return "end"; }

template <class T>
std::string shown(const T& value) {
  if constexpr (is_text<T> || std::is_same_v<T, char>) {
    std::string text = (std::string("\"") += value) + '"';
    std::replace(text.begin(), text.end(), '\n', ' ');
    return text;
  } else if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_floating_point_v<T>) {
    char text[40];
    std::snprintf(text, sizeof text, "%.15g", static_cast<double>(value));
    // Integers are compared without tolerance, so it must not look like one.
    return std::string(text) + (std::strpbrk(text, ".en") != nullptr ? "" : ".0");
  } else if constexpr (std::is_convertible_v<T, long long>) {
    return (value < 0 ? "-" : "") + (value / 10 == 0 ? "" : shown(value < 0 ? -(value / 10) : value / 10)) +
           static_cast<char>('0' + (value < 0 ? -(value % 10) : value % 10));
  } else if constexpr (is_tuple<T>) {
    return std::apply(
        [](const auto&... part) { return (std::string("[") + ... + (" " + shown(part))) + " ]"; }, value);
  } else {
    std::string text = "[";
    for (const typename T::value_type& item : value) text += " " + shown(item);
    return text + " ]";
  }
}

}  // namespace judge_driver

/// Copies share their place in the text.
class Output {
 public:
  struct Place {
    std::string text;
    std::size_t begin = 0, end = 0, at = 0;  ///< What was read last, and where reading goes on.
  };
  using Bound = std::optional<long long>;

  explicit Output(const char* file) : place(new Place) {
    std::ifstream stream(file, std::ios::binary);
    place->text.assign(std::istreambuf_iterator<char>(stream), {});
  }

  long long integer(Bound low = {}, Bound high = {}) const {
    const std::string token = take();
    const long long value = std::strtoll(token.c_str(), nullptr, 10);
    if (std::to_string(value) != token || !within(value, low, high)) refuse("an integer", low, high);
    return value;
  }
  long long Int(Bound low = {}, Bound high = {}) const { return integer(low, high); }

  /// Also converts to a vector of any other integer type.
  struct Integers : std::vector<long long> {
    template <class T>
    operator std::vector<T>() const {
      return std::vector<T>(begin(), end());
    }
  };
  Integers ints(long long count, Bound low = {}, Bound high = {}) const {
    Integers values;
    while (count-- > 0) values.push_back(integer(low, high));
    return values;
  }

  double real(std::optional<double> low = {}, std::optional<double> high = {}) const {
    const std::string token = take();
    char* end = nullptr;
    const double value = std::strtod(token.c_str(), &end);
    const bool is_plain =
        !token.empty() && *end == 0 && token.find_first_not_of("+-.0123456789eE") == token.npos;
    if (!is_plain || !std::isfinite(value) || !within(value, low, high)) refuse("a number", low, high);
    return value;
  }

  std::string word(Bound low = {}, Bound high = {}) const {
    std::string token = take();
    if (token.empty() || !within<long long>(token.size(), low, high))
      refuse(low || high ? "a word with a length" : "a word", low, high);
    return token;
  }

  /// The rest of the line, or the next one if this one has been read to its end.
  std::string line(Bound low = {}, Bound high = {}) const {
    auto& [text, begin, end, at] = *place;
    const bool in_line = at > 0 && text[at - 1] != '\n';
    begin = at;
    at = std::min(std::min(text.find('\n', begin), text.size()) + 1, text.size());
    std::string rest = text.substr(begin, at - begin);
    rest.erase(rest.find_last_not_of(" \t\r\n") + 1);
    end = begin + rest.size();
    if (in_line && rest.empty() && begin < text.size()) return line(low, high);
    if (in_line) rest.erase(0, rest.find_first_not_of(" \t"));
    if (begin == text.size() || !within<long long>(rest.size(), low, high))
      refuse(low || high ? "a line with a length" : "a line", low, high);
    return rest;
  }

  /// Returns where the next token starts.
  std::size_t look_ahead() const {
    return place->begin = place->end =
               std::min(place->text.find_first_not_of(blanks, place->at), place->text.size());
  }

  std::string take() const {
    place->at = place->end = std::min(place->text.find_first_of(blanks, look_ahead()), place->text.size());
    return place->text.substr(place->begin, place->end - place->begin);
  }

  template <class T = long long>
  [[noreturn]] void refuse(const char* what, std::optional<T> low = {}, std::optional<T> high = {}) const {
    std::ostringstream why;
    why << "expected " << what;
    if (low) why << " from " << *low;
    if (high) why << " up to " << *high;
    const std::string got =
        place->text.substr(place->begin, std::min<std::size_t>(place->end - place->begin, 40));
    why << (place->begin < place->text.size() ? ", got \"" + got + '"' : ", but it ends");
    throw judge_driver::Rejected{why.str()};
  }

  Place* place;

 private:
  static constexpr const char* blanks = " \t\r\n\f\v";

  template <class T>
  static bool within(T value, std::optional<T> low, std::optional<T> high) {
    return !(low && value < *low) && !(high && value > *high);
  }
};

#define Assert(...)                                                                       \
  ((__VA_ARGS__) ? void()                                                                 \
                 : throw judge_driver::Rejected{__FILE__ ":" + std::to_string(__LINE__) + \
                                                " fails: assert(" #__VA_ARGS__ ")"})

namespace judge_driver {

/// `bind` reads one call's arguments, and returns a function of the output alone.
template <class Bind>
void check_all(Bind bind) {
  std::FILE* results = ::fdopen(result_stream, "w");
  Reader arguments;
  Output outputs[] = {Output("answer"), Output("output")};
  const auto on_both = [&](const auto& call) {
    for (Output& out : outputs) {
      const std::size_t start = out.look_ahead();
      try {
        auto fresh = call;  // The function may change its arguments.
        std::string result = "nothing";
        if constexpr (std::is_void_v<decltype(fresh(out))>) {
          fresh(out);
        } else {
          result = shown(fresh(out));
        }
        std::fprintf(results, "= %zu %zu %s\n", std::min(start, out.place->end),
                     std::max(start, out.place->end), result.c_str());
      } catch (const Rejected& rejected) {
        std::fprintf(results, "! %zu %zu %s\n", out.place->begin, out.place->end, rejected.why.c_str());
        std::exit(0);
      }
    }
  };
  for (long long calls = arguments.next<long long>(); calls > 0; --calls) on_both(bind(arguments));
  on_both([](Output& out) {
    if (!out.take().empty()) out.refuse("no more output");
    return End();
  });
}

}  // namespace judge_driver
