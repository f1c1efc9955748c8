#include "ui/panels/cases/table_files.h"

#include "core/cases/reading/text_table.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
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
                                                          : DecimalMark::Unknown};
    return readTable(CsvReader(toStd(QDir::toNativeSeparators(file.path)), expectedNames, options), control);
}

void learnIntoDocument(QWidget* parent, Document& document, QString csvPath) {
    if (csvPath.isEmpty()) {
        csvPath = askTablePath(parent, TableFiles::tr("Learn from a Table"));
    }
    TableFile file{csvPath};
    if (const std::optional<Project> project = csvPath.isEmpty() ? std::nullopt : askLearn(parent, file)) {
        document.navigation().replace(*project, [&document, file] {
            document.undoStack().resetClean(); // what was learned is in no file yet
            document.navigation().show(View::Cases);
            document.subject().table.set(file);
        });
    }
}

} // namespace oddscope::ui
