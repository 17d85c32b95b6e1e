"""Controls, dialogs and the bases that panes are built from."""
