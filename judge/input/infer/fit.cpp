// Statements leave parts of the layout open, and the reader misreads others. The samples decide.
#include <algorithm>

#include "input/infer/layout.hpp"

namespace judge::input::infer {
namespace {

constexpr std::size_t most_edited_variables = 30;

using Shapes = std::vector<Shape>;

// Adds a copy of the shape, and gives it to be changed.
Shape& copy_to(Shapes& shapes, const Shape& shape) { return shapes.emplace_back(shape); }

void wrap(Shape& shape, int first, int last, const Term& count) {
  shape.steps.insert(shape.steps.begin() + last + 1, {.kind = Step::Kind::close});
  shape.steps.insert(shape.steps.begin() + first, {.kind = Step::Kind::open, .count = count});
}

bool is_line(const Shape& shape, int step) {
  return step < std::ssize(shape.steps) && shape.steps[step].kind == Step::Kind::line;
}

/// Changes of what is one word and where lines end, which leave the values as they are.
Shapes layout_edits(const Shape& shape) {
  Shapes edits;
  Shape all_words = shape;
  for (int id = 0; id < std::ssize(shape.variables); ++id) {
    const Variable& variable = shape.variables[id];
    if (variable.count)
      copy_to(edits, shape).variables[id].is_joined = all_words.variables[id].is_joined = !variable.is_joined;
  }
  edits.push_back(std::move(all_words));
  const int end = static_cast<int>(shape.steps.size());
  if (end > 1 && is_line(shape, 0) && shape.steps[0].variables.size() == 1 && !shape.steps[1].is_tests &&
      !shape.variables[0].count) {
    wrap(copy_to(edits, shape), 1, end - 1, variable_term(0));
    edits.back().steps[1].is_tests = true;
  }
  for (int at = 0; at < end; ++at) {
    if (!is_line(shape, at)) continue;
    const std::vector<int>& ids = shape.steps[at].variables;
    if (is_line(shape, at + 1)) {
      auto& steps = copy_to(edits, shape).steps;
      steps[at].variables.insert(steps[at].variables.end(), steps[at + 1].variables.begin(),
                                 steps[at + 1].variables.end());
      steps.erase(steps.begin() + at + 1);
    }
    if (ids.size() > 1) {
      auto& steps = copy_to(edits, shape).steps;
      steps[at].variables.resize(1);
      for (int index = 1; index < std::ssize(ids); ++index)
        steps.insert(steps.begin() + at + index, {.variables = {ids[index]}});
      continue;
    }
    const Variable& only = shape.variables[ids.front()];
    if (only.count) {
      wrap(copy_to(edits, shape), at, at, *only.count);
      edits.back().variables[ids.front()].count.reset();
      edits.back().variables[ids.front()].is_joined = false;
      edits.back().steps[at].first = only.first;
    }
    const int block = shape.block_of(at);
    if (only.count && block != none) {
      // A triangle.
      for (const Term& count : {plus(call("-", {*only.count, index_term("i")}), 1), index_term("i")})
        copy_to(edits, shape).variables[ids.front()].count = count;
    } else if (block == at - 1 && block != none && shape.end_of(block) == at + 1) {
      Shape& flat = copy_to(edits, shape);
      flat.variables[ids.front()].count = shape.steps[block].count;
      flat.steps.erase(flat.steps.begin() + at + 1);
      flat.steps.erase(flat.steps.begin() + block);
    }
    // A list whose length is not told is as long as an earlier number, by choice one that counts nothing yet.
    const bool is_list =
        !only.count && shape.rows_of(at) == none && only.subscripts == std::vector<std::string>{""};
    for (const bool is_used : {false, true}) {
      for (int id = ids.front(); is_list && id-- > 0;) {
        if (!shape.variables[id].count && shape.rank_at(id, at) == 0 && shape.is_count(id) == is_used)
          copy_to(edits, shape).variables[ids.front()].count = variable_term(id);
      }
    }
    if (only.is_text && !only.count) copy_to(edits, shape).variables[ids.front()].takes_line = true;
  }
  return edits;
}

void remove_variable(Shape& shape, int id) {
  const int at = shape.step_of(id);
  shape.variables.erase(shape.variables.begin() + id);
  std::erase(shape.steps[at].variables, id);
  if (shape.steps[at].variables.empty()) shape.steps.erase(shape.steps.begin() + at);
  const auto renumber = [&](std::optional<Term>& count) {
    if (!count) return;
    count = replaced(*count, [&](const Term& part) {
      return part.variable > id ? std::optional(variable_term(part.variable - 1)) : std::nullopt;
    });
  };
  for (Variable& variable : shape.variables) renumber(variable.count);
  for (Step& step : shape.steps) {
    renumber(step.count);
    for (int& other : step.variables) other -= other > id ? 1 : 0;
  }
}

/// Changes of what is there, and how often.
Shapes content_edits(const Shape& shape) {
  Shapes edits;
  for (int id = static_cast<int>(shape.variables.size()); id-- > 0;) {
    const int at = shape.step_of(id);
    const bool is_whole_block = shape.steps[at].variables.size() == 1 && at > 0 &&
                                shape.block_of(at) == at - 1 && shape.end_of(at - 1) == at + 1;
    if (is_line(shape, at) && !is_whole_block && !shape.is_count(id))
      remove_variable(copy_to(edits, shape), id);
  }
  for (int at = 0; at < std::ssize(shape.steps); ++at) {
    const Step& step = shape.steps[at];
    if (step.kind == Step::Kind::close && is_line(shape, at + 1)) {
      auto& steps = copy_to(edits, shape).steps;
      std::swap(steps[at], steps[at + 1]);
    }
    for (int id = 0; id < std::ssize(shape.variables) && shape.step_of(id) < at; ++id) {
      if (shape.variables[id].count || shape.rank_at(id, at) > 0 || !is_line(shape, shape.step_of(id)))
        continue;
      for (const Term& count : {variable_term(id), plus(variable_term(id), -1)}) {
        if (step.kind == Step::Kind::open) copy_to(edits, shape).steps[at].count = count;
        if (step.kind != Step::Kind::line) continue;
        if (!shape.is_count(step.variables.back()))
          copy_to(edits, shape).variables[step.variables.back()].count = count;
        const auto is_count = [&](int own) { return shape.is_count(own); };
        if (std::none_of(step.variables.begin(), step.variables.end(), is_count))
          wrap(copy_to(edits, shape), at, at, count);
      }
    }
  }
  return edits;
}

}  // namespace

std::optional<FittedShape> fit_shape(const std::vector<Shape>& shapes,
                                     const std::vector<SampleLines>& samples) {
  const auto fits = [&](const Shape& shape) { return !shape.variables.empty() && fits_all(shape, samples); };
  const auto as_it_is = [](const Shape& shape) { return Shapes{shape}; };
  for (const auto edit : {+as_it_is, layout_edits, content_edits}) {
    for (const Shape& shape : shapes) {
      if (edit != +as_it_is && shape.variables.size() > most_edited_variables) continue;
      const Shapes edits = edit(shape);
      const auto found = std::find_if(edits.begin(), edits.end(), fits);
      if (found != edits.end()) return FittedShape{*found, edit != content_edits};
    }
  }
  return std::nullopt;
}

void copy_names(const Shape& stated, Shape& found) {
  for (int id = 0; id < std::min(std::ssize(stated.variables), std::ssize(found.variables)); ++id) {
    const Variable& from = stated.variables[id];
    Variable& to = found.variables[id];
    const auto is_repeated = [&](const Shape& shape) {
      return shape.variables[id].is_array() || shape.rows_of(shape.step_of(id)) != none;
    };
    const auto starts_line = [&](const Shape& shape) {
      return shape.steps[shape.step_of(id)].variables.front() == id;
    };
    if (is_repeated(stated) != is_repeated(found) || starts_line(stated) != starts_line(found) ||
        stated.steps[stated.step_of(id)].kind != found.steps[found.step_of(id)].kind) {
      return;
    }
    to.base = from.base;
    to.subscripts = from.subscripts;
    to.first = from.first;
    to.sentence = from.sentence;
    to.is_text |= from.is_text && !to.takes_line;
  }
}

}  // namespace judge::input::infer
