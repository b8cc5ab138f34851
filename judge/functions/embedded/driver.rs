// Calls a Rust function with the JSON values on standard input, in whatever types it declares.
use std::io::{Read, Write};
use std::os::unix::io::FromRawFd;

extern "C" {
    fn dup(stream: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
}

pub enum Json {
    Word(&'static str),
    Text(String),
    List(Vec<Json>),
}

impl Json {
    /// Takes one value off the front of `rest`.
    fn parse(rest: &mut &'static str) -> Json {
        *rest = rest.trim_start_matches(|next| next == ',' || next == '\n');
        if let Some(inside) = rest.strip_prefix('[') {
            *rest = inside;
            let mut items = Vec::new();
            while !rest.starts_with(']') {
                items.push(Json::parse(rest));
            }
            *rest = &rest[1..];
            return Json::List(items);
        }
        if rest.starts_with('"') {
            return Json::Text(Json::parse_text(rest));
        }
        let (word, after) = rest.split_at(rest.find(|next| matches!(next, ',' | ']' | '\n')).unwrap());
        *rest = after;
        Json::Word(word)
    }

    fn parse_text(rest: &mut &'static str) -> String {
        let mut characters = rest[1..].chars();
        let mut text = String::new();
        loop {
            text.push(match characters.next().unwrap() {
                '"' => break,
                '\\' => match characters.next().unwrap() {
                    'u' => u8::from_str_radix(&characters.by_ref().take(4).collect::<String>(), 16).unwrap()
                        as char,
                    escaped => escaped,
                },
                plain => plain,
            });
        }
        *rest = characters.as_str();
        text
    }

    fn items(self) -> Vec<Json> {
        match self {
            Json::List(items) => items,
            Json::Text(text) => text.chars().map(|character| Json::Text(character.to_string())).collect(),
            Json::Word(word) => misfit(word),
        }
    }
}

fn misfit(value: &str) -> ! {
    eprintln!("the argument {} does not fit the type that the function declares", value);
    std::process::exit(1)
}

pub trait FromJson {
    fn from_json(json: Json) -> Self;
}

pub trait ToJson {
    fn write(&self, out: &mut String);
}

macro_rules! judge_words {
    ($($word:ty)*) => {$(
        impl FromJson for $word {
            fn from_json(json: Json) -> Self {
                match json {
                    Json::Word(word) => word.parse().unwrap_or_else(|_| misfit(word)),
                    // A string may be taken as bytes.
                    Json::Text(text) if text.len() == 1 && stringify!($word) == "u8" => {
                        text.as_bytes()[0].to_string().parse().unwrap()
                    }
                    other => misfit(&String::from_json(other)),
                }
            }
        }

        impl ToJson for $word {
            fn write(&self, out: &mut String) {
                std::fmt::Write::write_fmt(out, format_args!("{}", self)).unwrap();
            }
        }
    )*};
}
judge_words!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 bool);

impl FromJson for String {
    fn from_json(json: Json) -> Self {
        match json {
            Json::Text(text) => text,
            Json::List(items) => items.into_iter().map(String::from_json).collect(),
            Json::Word(word) => misfit(word),
        }
    }
}

impl FromJson for char {
    fn from_json(json: Json) -> Self {
        let text = String::from_json(json);
        text.parse().unwrap_or_else(|_| misfit(&text))
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(json: Json) -> Self {
        json.items().into_iter().map(T::from_json).collect()
    }
}

impl<T: FromJson, const N: usize> FromJson for [T; N] {
    fn from_json(json: Json) -> Self {
        std::convert::TryFrom::try_from(Vec::<T>::from_json(json)).unwrap_or_else(|_| misfit("[...]"))
    }
}

impl<A: FromJson, B: FromJson> FromJson for (A, B) {
    fn from_json(json: Json) -> Self {
        let [first, second]: [Json; 2] =
            std::convert::TryFrom::try_from(json.items()).unwrap_or_else(|_| misfit("[...]"));
        (A::from_json(first), B::from_json(second))
    }
}

impl<T: FromJson> FromJson for Box<T> {
    fn from_json(json: Json) -> Self {
        Box::new(T::from_json(json))
    }
}

impl<T: FromJson> FromJson for Box<[T]> {
    fn from_json(json: Json) -> Self {
        Vec::from_json(json).into_boxed_slice()
    }
}

impl FromJson for Box<str> {
    fn from_json(json: Json) -> Self {
        String::from_json(json).into_boxed_str()
    }
}

impl<'a, T: ?Sized> FromJson for &'a T
where
    Box<T>: FromJson,
{
    fn from_json(json: Json) -> Self {
        Box::leak(Box::from_json(json))
    }
}

impl<'a, T: ?Sized> FromJson for &'a mut T
where
    Box<T>: FromJson,
{
    fn from_json(json: Json) -> Self {
        Box::leak(Box::from_json(json))
    }
}

fn write_items<T: ToJson>(items: impl Iterator<Item = T>, out: &mut String) {
    out.push('[');
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write(out);
    }
    out.push(']');
}

impl ToJson for str {
    fn write(&self, out: &mut String) {
        out.push('"');
        for character in self.chars() {
            match character {
                '\0'..='\x1f' | '"' | '\\' => out.push_str(&format!("\\u{:04x}", character as u32)),
                plain => out.push(plain),
            }
        }
        out.push('"');
    }
}

macro_rules! judge_results {
    ($([$($generics:tt)*] $result:ty: |$value:ident, $out:ident| $write:expr;)*) => {$(
        impl<$($generics)*> ToJson for $result {
            fn write(&self, $out: &mut String) {
                let $value = self;
                $write
            }
        }
    )*};
}
judge_results! {
    [] String: |text, out| text.as_str().write(out);
    [] char: |character, out| character.to_string().write(out);
    [T: ToJson] [T]: |items, out| write_items(items.iter(), out);
    [T: ToJson] Vec<T>: |items, out| write_items(items.iter(), out);
    [T: ToJson] std::collections::VecDeque<T>: |items, out| write_items(items.iter(), out);
    [T: ToJson, const N: usize] [T; N]: |items, out| write_items(items.iter(), out);
    [A: ToJson, B: ToJson] (A, B): |pair, out| [&pair.0 as &dyn ToJson, &pair.1].write(out);
    [T: ToJson + ?Sized] &T: |value, out| (**value).write(out);
    [T: ToJson + ?Sized] Box<T>: |value, out| (**value).write(out);
    [T: ToJson, E: std::fmt::Debug] Result<T, E>: |result, out| result.as_ref().unwrap().write(out);
    [T: ToJson] Option<T>: |option, out| match option {
        Some(value) => value.write(out),
        None => out.push_str("null"),
    };
}

pub struct Call {
    input: &'static str,
    results: std::fs::File,
    is_class: bool,
    calls_left: usize,
    texts: Vec<String>,
}

impl Call {
    /// From here on, what is printed goes to standard error.
    pub fn start(is_class: bool) -> Call {
        let mut input = String::new();
        std::io::stdin().read_to_string(&mut input).unwrap();
        let results = unsafe { std::fs::File::from_raw_fd(dup(1)) };
        unsafe { dup2(2, 1) };
        Call { input: Box::leak(input.into_boxed_str()), results, is_class, calls_left: 0, texts: Vec::new() }
    }

    /// The number of the method to call.
    pub fn next(&mut self) -> usize {
        if !self.is_class {
            self.calls_left = 1;
            return 0;
        }
        if self.calls_left == 0 {
            self.calls_left = self.argument();
        }
        self.argument()
    }

    pub fn argument<T: FromJson>(&mut self) -> T {
        T::from_json(Json::parse(&mut self.input))
    }

    /// Ends the program after the last result.
    pub fn add(&mut self, result: impl ToJson) {
        let mut json = String::new();
        result.write(&mut json);
        // Dropping a long list would overflow the stack.
        std::mem::forget(result);
        self.texts.push(json);
        self.calls_left -= 1;
        if self.calls_left > 0 {
            return;
        }
        let (open, close) = if self.is_class { ("[", "]") } else { ("", "") };
        writeln!(self.results, "{}{}{}", open, std::mem::take(&mut self.texts).join(","), close).unwrap();
        if self.input.trim_start().is_empty() {
            std::process::exit(0)
        }
    }
}
