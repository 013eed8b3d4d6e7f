// The files around those that are open: which kernel includes a header, and which use a name.
#ifndef OCLCC_LSP_PROJECT_H
#define OCLCC_LSP_PROJECT_H

#include "unit.h"

// Gives the document its unit, up to date: its own, or that of a kernel that includes it.
void project_update(Document *document);
// Whether it is a C header that no kernel includes. The server has nothing to say of those.
bool project_is_for_host(const Document *document);

// Calls `visit` for the cursor's unit, and for others as long as that may find more mentions. Each
// call has the unit's own symbol for the same thing, and the unit may not outlast it.
typedef void UnitVisitor(void *user, Unit *unit, const oclcc_symbol *symbol);
void project_visit_users(const Cursor *cursor, const oclcc_symbol *symbol, UnitVisitor *visit,
                         void *user);

#endif
