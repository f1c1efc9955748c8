#pragma once

#include "core/reasoner/reasoner.h"
#include "ui/document/compilation.h"
#include "ui/jobs/derived.h"

namespace oddscope::ui {

class Document;

/// What a Reasoner works from. A job takes a copy, and makes its own reasoner.
struct Basis {
    ProjectPtr project; ///< for its network and classifier
    std::shared_ptr<const Diagram> diagram;

    /// Nothing while the document has no diagram that fits it.
    static std::optional<Basis> of(const Document& document);

    /// The basis must outlive it.
    std::unique_ptr<Reasoner> reasoner() const;
    /// Whether features, states and decisions have the same numbers in both.
    bool isNumberedAs(const Basis& other) const;
    bool operator==(const Basis&) const = default;
};

struct BasedAnswer : Answer {
    Basis basis;
};
using AnswerPtr = std::shared_ptr<const BasedAnswer>;

/// The Reasoner's answer about a Document's instance, worked out once for all the panels that ask.
class Answers : public Derived<BasedAnswer> {
    Q_OBJECT

public:
    static Answers& of(Document& document);

    /// Starts the work unless it is done or under way, and returns the latest answer that fits the project. So that
    /// panels do not flicker, that is the previous instance's until changed() announces a better one. May be null.
    AnswerPtr ask();

private:
    explicit Answers(Document& document);

    Document& document_;
};

} // namespace oddscope::ui
