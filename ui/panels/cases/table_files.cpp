#include "ui/panels/cases/table_files.h"

#include "core/cases/reading/text_table.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/typing.h"
#include "ui/panels/cases/fit_dialog.h"
#include "ui/panels/cases/learn_dialog.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QUndoStack>

namespace oddscope::ui {
namespace {

class TableFiles {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::TableFiles)
};

QStringList tableSuffixes() {
    return {"csv", "tsv", "tab", "data", "arff", "xlsx", "xlsm", "cas"};
}

} // namespace

bool looksLikeTable(const QString& path) {
    return tableSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString askTablePath(QWidget* parent, const QString& title) {
    return askOpenPath(parent, title, {{TableFiles::tr("Tables of cases"), tableSuffixes() << "txt"}});
}

TextTable readTableAt(const TableFile& file, const std::vector<std::string>& expectedNames, const Control& control) {
    const TableOptions options{toStd(file.encoding), toStd(file.sheet),
                               file.decimalMark == u"."   ? DecimalMark::Point
                               : file.decimalMark == u"," ? DecimalMark::Comma
                                                          : DecimalMark::Unknown,
                               file.missing, file.headerRows};
    return readTable(CsvReader(toStd(QDir::toNativeSeparators(file.path)), expectedNames, options), control);
}

void learnIntoDocument(QWidget* parent, Document& document, QString csvPath) {
    if (csvPath.isEmpty()) {
        csvPath = askTablePath(parent, TableFiles::tr("Learn from a Table"));
    }
    TableFile file{csvPath};
    if (const std::optional<Learned> learned = csvPath.isEmpty() ? std::nullopt : askLearn(parent, file)) {
        document.navigation().replace(learned->project, [&document, file, accuracy = learned->accuracy] {
            document.undoStack().resetClean(); // what was learned is in no file yet
            document.navigation().show(View::Cases);
            document.subject().table.set(file);
            document.navigation().announce(
                TableFiles::tr(
                    "Expect %1 right on new cases. It has learned from these rows, so they may score higher.")
                    .arg(localPercent(accuracy)));
        });
    }
}

void fitDocument(QWidget* parent, Document& document, TableFile file) {
    const QString title = TableFiles::tr("Fit to a Table");
    if (!commitTyping(document)) {
        return;
    }
    if (!document.networkProblem().isEmpty()) {
        showError(parent, title, document.networkProblem());
        return;
    }
    if (file.path.isEmpty()) {
        file.path = askTablePath(parent, title);
    }
    const ProjectPtr before = document.project();
    const std::optional<Project> fitted = file.path.isEmpty() ? std::nullopt : askFit(parent, before, file);
    if (!fitted) {
        return;
    }
    // The project's file may have been changed, and read again, while the dialog was open.
    if (document.network() != before->network) {
        showError(parent, title, TableFiles::tr("The network has changed meanwhile. Please fit it again."));
        return;
    }
    document.edit(title, [&](Project& project) {
        project.network = fitted->network;
        project.aliases = fitted->aliases;
    });
    if (const TableFile open = document.subject().tableFile(); open.path == file.path && open != file) {
        document.subject().table.set(file);
    }
    document.navigation().announce(TableFiles::tr("Fitted the network to %1.").arg(QFileInfo(file.path).fileName()));
}

} // namespace oddscope::ui
