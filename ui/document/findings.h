#pragma once

#include "core/explain/reasons.h"
#include "ui/document/compilation.h"
#include "ui/jobs/job.h"

namespace oddscope::ui {

class Document;

/// What a diagram says about an instance.
struct Findings {
    CompilationPtr compilation;
    Instance instance;
    Outcomes completions;
    std::vector<std::vector<std::optional<int>>> afterOneChange; ///< as decisionsAfterOneChange()
    Explanation explanation;
};
using FindingsPtr = std::shared_ptr<const Findings>;

/// Works out the findings for a Document's instance, once for all the panels that ask. The quick part comes first, and
/// the full lists of reasons follow.
class FindingsSource : public QObject {
    Q_OBJECT

public:
    static FindingsSource& of(Document& document);

    /// Starts the work unless it is done or under way, and returns the latest findings that fit the project. So that
    /// panels do not flicker, these are the previous instance's until changed() announces better ones. May be null.
    FindingsPtr request();
    bool isCurrent(const Findings& findings) const;

    /// Whether more is to come.
    bool searching() const { return job_.running(); }
    /// Makes do with what has been found for this instance.
    void stop();
    /// Why there are no current findings, if the work failed.
    const QString& problem() const { return problem_; }

signals:
    void changed();

private:
    explicit FindingsSource(Document& document);
    void start();

    Document& document_;
    Job job_;
    std::weak_ptr<const Compilation> askedCompilation_;
    Instance askedInstance_;
    FindingsPtr latest_;
    QString problem_;
};

} // namespace oddscope::ui
