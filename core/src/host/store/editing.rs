//! Passes the level editor's requests to the workshop.

use super::Store;
use crate::host::storage::short_reason;
use crate::host::workshop::Maker;
use crate::scores;
use crate::shell::{EditorRequest, Reply};

impl Store {
    pub(super) fn edit(&mut self, request: EditorRequest) {
        if let EditorRequest::KeepDraft(document) = request {
            self.reported.failure = false;
            return self.parts.workshop.keep_draft(document);
        }
        // A file that cannot be read has been reported already.
        let mut progress = self.progress.file.read().unwrap_or_default();
        for change in &self.progress.changes {
            progress.apply(change.clone());
        }
        let name = self.profile.file.read().ok().and_then(|profile| profile.name);
        let name = scores::fit_name(name.as_ref().unwrap_or(&self.login_name));
        let maker = Maker { name, progress: &progress };
        let reply = self.parts.workshop.handle(request, &self.parts.libraries, &maker);
        self.replies.extend(reply.map(Reply::Editor));
    }

    pub(super) fn write_draft(&mut self) -> Result<(), String> {
        self.parts.workshop.flush().map_err(|error| {
            self.log(format!("unsaved work on a level set could not be kept: {error}"));
            format!("Draft not kept: {}. Retrying.", short_reason(&error))
        })
    }
}
