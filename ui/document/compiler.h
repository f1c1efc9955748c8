#pragma once

#include "core/compile/compile.h"
#include "ui/document/change.h"
#include "ui/document/compilation.h"
#include "ui/jobs/job.h"

#include <QElapsedTimer>

namespace oddscope::ui {

struct CompileOutcome;

/// Keeps a Document's diagram: compiles on request, follows edits by itself where that is quick, and reorders.
class Compiler : public QObject {
    Q_OBJECT

public:
    enum class Activity { Idle, Compiling, Following, Reordering, Minimising };

    Compiler();

    Activity activity() const { return activity_; }
    void cancel();
    /// Looks for a smaller diagram of the same function, and keeps its order in the project as an edit.
    void minimise();
    bool canMinimise() const { return current_ && activity_ == Activity::Idle; }
    /// The project that the last compile, finished or not, was of.
    ProjectPtr attempted() const { return attempted_; }

    Method method() const { return method_; }
    /// For the next compile.
    void setMethod(Method method);

    /// Whether edits are followed by themselves at present.
    bool live() const { return last_ && quickestSeconds_ < liveLimit_; }
    /// Edits are followed once a compile has taken less than this; 0 turns that off.
    void setLiveLimit(double seconds) { liveLimit_ = seconds; }

    // For the Document

    CompilationPtr last() const { return last_; }
    CompilationPtr previous() const { return previous_; }
    bool fits() const { return fits_; }
    bool outOfDate() const { return last_ && !current_; }

    void reset();
    /// Here and in follow(), `instance` is to be completed into an example, unless it is empty.
    void compile(const Instance& instance);
    /// Takes note of the project as it is now, and returns what that changes. Edits of one `gesture` are compared
    /// with the diagram from before the first of them.
    Changes follow(ProjectPtr project, bool valid, int gesture, const Instance& instance);

signals:
    void changed(oddscope::ui::Changes changes);
    /// There is a new diagram. `whole` is `partial` completed into an example, or else empty.
    void completed(const oddscope::Instance& partial, const oddscope::Instance& whole);
    /// Comes after completed(), for a compile that was asked for.
    void compiled();
    /// Minimising has ended. `variables` is empty when no order made the diagram smaller.
    void orderFound(const std::vector<int>& variables);
    void progressed(double shareDone);
    void failed(const oddscope::ui::JobFailure& failure);

private:
    void start(Activity activity);
    void startReordering(std::vector<int> order);
    void finish(const CompileOutcome& outcome);
    void fail(const JobFailure& failure);
    /// Compares the last compilation with the project, and starts what is needed to close the gap.
    void catchUp();
    std::vector<int> chosenOrder() const;

    Job job_;
    Activity activity_ = Activity::Idle;
    QElapsedTimer running_;
    Method method_ = Method::Auto;
    double liveLimit_ = 0.3;
    double quickestSeconds_ = 0; ///< since the last compile that was asked for; infinite once following proved slow
    std::shared_ptr<CompileCache> cache_;

    ProjectPtr project_;
    ProjectPtr attempted_;
    Instance instance_;
    bool valid_ = false;
    int gesture_ = 0;

    CompilationPtr last_;
    CompilationPtr previous_;
    int lastGesture_ = -1;
    bool fits_ = false;
    bool current_ = false;
    std::vector<int> ownOrder_;   ///< what the compiler chose, to go back to when the user's order is taken away
    std::vector<int> triedOrder_; ///< the user's order as it was last compiled in or reordered to
};

} // namespace oddscope::ui
