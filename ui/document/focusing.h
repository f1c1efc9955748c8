#pragma once

#include "core/compile/instance_focus.h"
#include "ui/document/change.h"
#include "ui/document/compilation.h"
#include "ui/jobs/derived.h"

namespace oddscope::ui {

class Document;

/// A focus with its diagram.
struct CompiledFocus {
    ProjectPtr project; ///< with the whole classifier
    Focus focus;
    CompilationPtr compilation; ///< of the narrowed classifier, so its features are the places in `focus`
    std::vector<int> ranking;   ///< every feature, as rankFeatures() gave them
    int modelRevision = 0;
    int wishRevision = 0;

    /// The features of the focus, top first.
    std::vector<int> order() const;
};
using FocusPtr = std::shared_ptr<const CompiledFocus>;

/// The focus that would be chosen for the user, for a job that has none from the screen.
FocusPtr chooseCompiledFocus(const ProjectPtr& project, const Instance& instance, const Control& control);

/// Keeps the focus that the diagram panel shows in place of the whole diagram. No other panel needs to know of it, so
/// it is never the Document's compilation().
///
/// Its features stay while the instance changes among them, so a path can be clicked. They are chosen anew when a held
/// feature changes, or to show a highlighted change, unless the user has chosen them.
class Focusing : public QObject {
    Q_OBJECT

public:
    static Focusing& of(Document& document);

    /// It comes on by itself when a compile finds the whole diagram out of reach, and goes off when one does not.
    bool isOn() const { return on_; }
    void setOn(bool on);

    /// The user's own features, top first; nothing while they are chosen for the user.
    const std::optional<std::vector<int>>& ownFeatures() const { return own_; }
    /// With nothing, they are chosen afresh for the present instance.
    void setOwnFeatures(std::optional<std::vector<int>> features);

    /// Starts the work unless it is done or under way, and returns present().
    FocusPtr ask();
    /// The focus of the project and the instance as they are; null while it is off or being made.
    FocusPtr present() const;
    /// The last one, whether it speaks for the instance or not, if the project is still numbered alike.
    FocusPtr latest() const;
    /// Why there is none; otherwise null.
    const JobFailure* failure() const { return focus_.failure(); }

signals:
    void changed();

private:
    explicit Focusing(Document& document);

    void follow(Changes changes);

    Document& document_;
    bool on_ = false;
    std::optional<std::vector<int>> own_;
    int wishRevision_ = 0; ///< grows with each setOwnFeatures()
    ProjectPtr numbering_; ///< the project whose features `own_` and the focus count by
    FocusPtr last_;
    Derived<CompiledFocus> focus_;
};

} // namespace oddscope::ui
