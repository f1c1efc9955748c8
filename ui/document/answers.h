#pragma once

#include "core/reasoner/reasoner.h"
#include "ui/document/compilation.h"
#include "ui/jobs/steady.h"

namespace oddscope::ui {

class Document;

/// What a Reasoner works from. A job takes a copy, and makes its own reasoner.
struct Basis {
    ProjectPtr project;                     ///< for its network and classifier
    std::shared_ptr<const Diagram> diagram; ///< null where the network is searched instead

    /// With the diagram if that is up to date. Nothing while the document has no valid classifier.
    static std::optional<Basis> of(const Document& document);

    /// The basis must outlive it.
    std::unique_ptr<Reasoner> reasoner() const;
    /// Whether features, states and decisions have the same numbers in both.
    bool isNumberedAs(const Basis& other) const;
    /// Whether both give the same answers. An edit of a name, a position or a cost makes no other basis.
    bool operator==(const Basis& other) const;
};

struct BasedAnswer : Answer {
    Basis basis;
};
using AnswerPtr = std::shared_ptr<const BasedAnswer>;

/// The Reasoner's answer about a Document's instance, worked out once for all the panels that ask.
class Answers : public Steady<BasedAnswer> {
    Q_OBJECT

public:
    /// How many explanations of each kind a search looks for.
    static constexpr std::size_t listed = 50;

    static Answers& of(Document& document);

    /// Starts the work unless it is done or under way, and returns the latest answer that fits the project. So that
    /// panels do not flicker, that may be the previous instance's for a moment. May be null.
    AnswerPtr ask();

private:
    explicit Answers(Document& document);

    Document& document_;
};

} // namespace oddscope::ui
