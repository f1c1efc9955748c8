#include "core/lessons/script.h"

#include "core/formats/text.h"

#include <algorithm>

namespace oddscope::lessons {
namespace {

constexpr std::size_t none = std::string_view::npos;

std::vector<std::string> linesOf(std::string_view text) {
    std::vector<std::string> lines(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' && text[at] != '\n') {
            lines.back() += text[at];
        } else if (text.compare(at, 2, "\r\n") != 0) {
            lines.emplace_back();
        }
    }
    return lines;
}

// These know the forms of a simplified() line.

std::size_t runOf(std::string_view line, char letter) {
    return std::min(line.find_first_not_of(letter), line.size());
}

/// The marks that open a block; empty for any other line.
std::string fenceOf(std::string_view line) {
    const std::size_t length = std::max(runOf(line, '`'), runOf(line, '~'));
    return std::string(length >= 3 && line.find('`', length) == none ? line.substr(0, length) : "");
}

bool isRule(std::string_view line) {
    return !line.empty() && std::string_view("-*_").find(line[0]) != none && std::ranges::count(line, line[0]) >= 3 &&
           line.find_first_not_of(std::string{line[0], ' '}) == none;
}

bool isListItem(std::string_view line) {
    return line.starts_with("- ") || line.starts_with("* ") || line.starts_with("+ ");
}

std::optional<Choice> choiceIn(std::string_view line) {
    for (const std::string_view box : {"[] ", "[ ] ", "[x] ", "[X] "}) {
        if (isListItem(line) && line.substr(2).starts_with(box)) {
            return Choice{std::string(line.substr(2 + box.size())), isAsciiLetter(box[1])};
        }
    }
    return std::nullopt;
}

/// Of a heading, less the marks that may close it.
std::string titleIn(std::string_view line) {
    line.remove_prefix(runOf(line, '#') + 1);
    const std::size_t last = line.find_last_not_of('#');
    return std::string(last != none && line[last] == ' ' ? line.substr(0, last) : line);
}

bool holdsLink(std::string_view line) {
    const std::size_t target = line.find("](");
    return line.find("![") != none || (target != none && line.find(')', target + 3) != none && line[target + 2] != ' ');
}

class ScriptParser {
public:
    ScriptParser(std::string_view text, std::string fileName, Materials& materials,
                 std::optional<std::vector<std::string>> viewActions)
        : lines_(linesOf(text)), file_(std::move(fileName)), materials_(materials),
          viewActions_(std::move(viewActions)) {}

    Script parse() {
        skipFrontMatter();
        for (; line_ < lines_.size(); ++line_) {
            try {
                readLine();
            } catch (const FileError&) {
                throw;
            } catch (const InputError& error) {
                fail(line_, error.cause());
            }
        }
        endStep();
        if (script_.steps.empty()) {
            fail(0, message("A lesson needs a title, “# Title”, and then at least one step, “## Step”."));
        }
        script_.summary = std::string(trimmed(script_.summary));
        return std::move(script_);
    }

private:
    static int numberOf(std::size_t line) { return static_cast<int>(line) + 1; }

    [[noreturn]] void fail(std::size_t line, const Message& cause) const {
        throw FileError({file_, numberOf(line)}, cause);
    }

    /// Many Markdown editors keep notes of their own between two rules at the top.
    void skipFrontMatter() {
        if (simplified(lines_.front()) == "---") {
            for (std::size_t end = 1; end < lines_.size() && line_ == 0; ++end) {
                line_ = simplified(lines_[end]) == "---" ? end + 1 : 0;
            }
        }
    }

    Part& part() {
        Step& step = script_.steps.back();
        return step.answer ? *step.answer : step.opening;
    }

    void addText(const std::string& line) {
        if (script_.title.empty() && !simplified(line).empty()) {
            fail(line_, message("A lesson starts with its title, as in “# Title”."));
        }
        (script_.steps.empty() ? script_.summary : part().markdown) += line + '\n';
    }

    void readLine() {
        const std::string line = simplified(lines_[line_]);
        const bool inStep = !script_.steps.empty();
        if (const std::string fence = fenceOf(line); !fence.empty()) {
            readBlock(fence, lowerCase(trimmed(std::string_view(line).substr(fence.size()))));
        } else if (auto picture = pictureIn(lines_[line_])) {
            picture->line = numberOf(line_);
            script_.pictures.push_back(*picture);
            addText(lines_[line_]);
        } else if (holdsLink(line)) {
            fail(line_, message("A lesson cannot hold links, and a picture needs a line of its own. Write an address "
                                "as plain text."));
        } else if (line.starts_with("# ") || line.starts_with("## ")) {
            readHeading(line[1] == ' ', titleIn(line));
        } else if (const auto choice = choiceIn(line); inStep && choice) {
            readChoice(*choice);
        } else if (inStep && isRule(line)) {
            startAnswer();
        } else {
            addText(lines_[line_]);
        }
    }

    void readHeading(bool isTitle, const std::string& title) {
        if (isTitle != script_.title.empty()) {
            fail(line_, isTitle ? message("A lesson has only one title. Start a step with “##”.")
                                : message("A lesson starts with its title, as in “# Title”."));
        }
        if (isTitle) {
            script_.title = title;
            return;
        }
        endStep();
        Situation situation = script_.steps.empty() ? Situation() : part().situation;
        situation.movedTo.reset();
        script_.steps.push_back({title, {{}, situation}});
        stepLine_ = line_;
    }

    void readBlock(const std::string& fence, const std::string& kind) {
        const std::size_t start = line_;
        std::size_t end = start + 1;
        while (end < lines_.size() && !simplified(lines_[end]).starts_with(fence)) {
            ++end;
        }
        if (end == lines_.size() || !simplified(lines_[end]).ends_with(fence)) {
            fail(start, message("This block is never closed with a line of %1.", fence));
        }
        const bool isText = kind != "scene" && kind != "exercise";
        if (!isText && script_.steps.empty()) {
            fail(start, message("This block belongs to a step. Put a line “## Step” before it."));
        }
        if (kind == "exercise") {
            startExercise();
        }
        for (; line_ <= end; ++line_) {
            if (isText) {
                addText(lines_[line_]);
            } else if (line_ > start && line_ < end && !simplified(lines_[line_]).empty()) {
                const Action action = actionIn(lines_[line_], numberOf(line_));
                kind == "scene" ? readAction(action) : exerciseLines_.push_back(action);
            }
        }
        line_ = end;
    }

    void readAction(const Action& action) {
        std::vector<std::string> words = situationActions();
        if (std::ranges::count(words, action.word) > 0) {
            apply(action, part().situation, materials_);
        } else if (viewActions_) {
            words.insert(words.end(), viewActions_->begin(), viewActions_->end());
            requireKnown(action, words);
        }
        part().actions.push_back(action);
    }

    void startExercise() {
        if (exerciseLine_ || script_.steps.back().answer) {
            fail(line_, message("A step can have one exercise, before the “---” that starts its answer."));
        }
        exerciseLine_ = line_;
    }

    void readChoice(Choice choice) {
        if (script_.steps.back().answer) {
            fail(line_, message("The choices belong before the “---” that starts the answer."));
        }
        // An editor may have wrapped a long choice onto indented lines.
        for (; line_ + 1 < lines_.size(); ++line_) {
            const std::string next = simplified(lines_[line_ + 1]);
            if (next.empty() || !isBlank(lines_[line_ + 1].front()) || isListItem(next) || isRule(next) ||
                !fenceOf(next).empty() || next.starts_with('#')) {
                break;
            }
            choice.markdown += ' ' + next;
        }
        script_.steps.back().choices.push_back(std::move(choice));
    }

    void startAnswer() {
        Step& step = script_.steps.back();
        if (step.answer) {
            fail(line_, message("A step has only one “---”, which starts its answer."));
        }
        step.answer = Part{{}, step.opening.situation};
    }

    void endStep() {
        if (script_.steps.empty()) {
            return;
        }
        Step& step = script_.steps.back();
        step.opening.markdown = std::string(trimmed(step.opening.markdown));
        part().markdown = std::string(trimmed(part().markdown));
        // A rule that only sets the steps apart is no answer.
        if (step.choices.empty() && step.answer && step.answer->markdown.empty() && step.answer->actions.empty()) {
            step.answer.reset();
        }
        if (!step.choices.empty() && !step.answer) {
            fail(stepLine_, message("This step has choices but no answer. Start the answer with a line “---”."));
        }
        if (!step.choices.empty() && std::ranges::none_of(step.choices, &Choice::right)) {
            fail(stepLine_, message("None of this step’s choices is marked as right with “[x]”."));
        }
        if (const auto line = std::exchange(exerciseLine_, std::nullopt)) {
            if (std::ranges::any_of(script_.steps,
                                    [&](const Step& other) { return other.exercise && other.title == step.title; })) {
                fail(stepLine_, message("An earlier exercise has this title too. Answers are saved under it, so each "
                                        "needs its own."));
            }
            step.exercise =
                exerciseOf(std::exchange(exerciseLines_, {}), step.opening.situation, {file_, numberOf(*line)});
        }
    }

    std::vector<std::string> lines_;
    std::string file_;
    Materials& materials_;
    std::optional<std::vector<std::string>> viewActions_;
    std::size_t line_ = 0;
    std::size_t stepLine_ = 0;
    std::optional<std::size_t> exerciseLine_; ///< an exercise is read last, since its scene may follow it
    std::vector<Action> exerciseLines_;
    Script script_;
};

} // namespace

std::optional<Picture> pictureIn(std::string_view line) {
    line = trimmed(line);
    const std::size_t middle = line.find("](");
    if (!line.starts_with("![") || !line.ends_with(')') || middle == none || line.find("](", middle + 1) != none) {
        return std::nullopt;
    }
    return Picture{std::string(line.substr(2, middle - 2)),
                   std::string(trimmed(line.substr(middle + 2, line.size() - middle - 3), "<>"))};
}

Script parseScript(std::string_view bytes, const std::string& fileName, Materials& materials,
                   const std::optional<std::vector<std::string>>& viewActions) {
    if (bytes.size() > mostLessonBytes) {
        throw FileError({fileName}, message("A lesson may have at most %1 kB.", mostLessonBytes / 1024));
    }
    bool guessed = false;
    Script script = ScriptParser(decoded(bytes, &guessed), fileName, materials, viewActions).parse();
    script.encodingGuessed = guessed;
    return script;
}

} // namespace oddscope::lessons
