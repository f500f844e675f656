"""The regression models behind alidade:regression. They need the analysis libraries."""
