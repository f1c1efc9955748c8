#include "ui/panels/instance/kept_menu.h"

#include "core/base/error.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/instance_history.h"

#include <QInputDialog>

#include <algorithm>

namespace oddscope::ui {
namespace {

bool isTaken(const Project& project, const QString& name) {
    return std::ranges::count(project.instances, toStd(name), &NamedInstance::name) > 0;
}

void requireUnused(const Project& project, const QString& name) {
    if (isTaken(project, name)) {
        throw InputError(message("There is already an instance named “%1”.", toStd(name)));
    }
}

} // namespace

KeptMenu::KeptMenu(Document& document, QWidget* parent) : QMenu(parent), document_(document) {
    connect(this, &QMenu::aboutToShow, this, &KeptMenu::fill);
}

void KeptMenu::fill() {
    clear();
    const ProjectPtr project = document_.project();
    std::optional<QString> present;
    for (const NamedInstance& kept : project->instances) {
        const Evidence evidence = toEvidence(project->network, kept.observations);
        QAction* action = addAction(plainMenuText(toQt(kept.name)), this,
                                    [this, evidence] { document_.subject().setEvidence(evidence); });
        action->setCheckable(true);
        if (evidence == document_.subject().evidence()) {
            action->setChecked(true);
            present = toQt(kept.name);
        }
    }
    addSeparator();
    const QString name = present.value_or(QString());
    addAction(tr("&Bookmark This Instance…"), this, [this] {
        askName(tr("Bookmark This Instance"), unusedName(), [this](const QString& chosen) { keep(chosen); });
    })->setObjectName("keepInstance");
    QAction* renaming = addAction(tr("Re&name…"), this, [this, name] {
        askName(tr("Rename the Instance"), name, [this, name](const QString& chosen) { rename(name, chosen); });
    });
    QAction* removing = addAction(tr("&Remove"), this, [this, name] { remove(name); });
    renaming->setObjectName("renameInstance");
    removing->setObjectName("removeInstance");
    renaming->setEnabled(present.has_value());
    removing->setEnabled(present.has_value());
}

void KeptMenu::keep(const QString& name) {
    const NamedInstance kept{toStd(name), observedIn(document_.subject().evidence())};
    document_.edit(tr("Bookmark Instance"), [&](Project& project) {
        requireUnused(project, name);
        project.instances.push_back(kept);
    });
}

void KeptMenu::rename(const QString& from, const QString& to) {
    if (from == to || !isTaken(*document_.project(), from)) {
        return;
    }
    document_.edit(tr("Rename Instance"), [&](Project& project) {
        requireUnused(project, to);
        std::ranges::find(project.instances, toStd(from), &NamedInstance::name)->name = toStd(to);
    });
}

void KeptMenu::remove(const QString& name) {
    document_.edit(tr("Remove Instance"), [&](Project& project) {
        std::erase_if(project.instances, [&](const NamedInstance& kept) { return kept.name == toStd(name); });
    });
}

void KeptMenu::askName(const QString& title, const QString& suggestion,
                       const std::function<void(const QString&)>& use) {
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setObjectName("instanceName");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("&Name:"));
    dialog->setTextValue(suggestion);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [suggestion, use](const QString& typed) { use(typed.trimmed().isEmpty() ? suggestion : typed.trimmed()); });
    dialog->open();
}

QString KeptMenu::unusedName() const {
    for (int number = 1;; ++number) {
        if (QString name = tr("Instance %1").arg(number); !isTaken(*document_.project(), name)) {
            return name;
        }
    }
}

} // namespace oddscope::ui
